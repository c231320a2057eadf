def differences(spring, autumn):
    changes = {}
    for tool in list(spring) + list(autumn):
        change = autumn.get(tool, 0) - spring.get(tool, 0)
        if change != 0:
            changes[tool] = change
    return changes
