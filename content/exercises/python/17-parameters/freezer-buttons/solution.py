def press(setting, step=1, low=None, high=None):
    wanted = setting + step
    if step > 0 and high is not None and wanted > high:
        return max(setting, high)
    if step < 0 and low is not None and wanted < low:
        return min(setting, low)
    return wanted


# Hone calls the function below to try yours. Leave it as it is.
def try_press(given, setting, step, low, high):
    if given == "setting":
        return press(setting)
    if given == "step":
        return press(setting, step)
    if given == "low":
        return press(setting, step, low=low)
    if given == "high":
        return press(setting, step, high=high)
    return press(setting, high=high, low=low, step=step)
