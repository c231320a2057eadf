def water_flow(hose):
    if hose is None:
        return 0
    if hose.left is None and hose.right is None:
        return hose.value
    left = hose.left.value if hose.left else 0
    right = hose.right.value if hose.right else 0
    return min(hose.value, left + right)
