def press(setting):
    # Add the other parameters above, and return the new setting here.
    pass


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
