def water_flow(hose):
    if hose is None:
        return 0
    return min(hose.value, water_flow(hose.left) + water_flow(hose.right))
