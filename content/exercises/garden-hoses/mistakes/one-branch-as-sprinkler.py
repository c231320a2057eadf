def water_flow(hose):
    if hose is None:
        return 0
    if hose.left is None or hose.right is None:
        return hose.value
    return min(hose.value, water_flow(hose.left) + water_flow(hose.right))
