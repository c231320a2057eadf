def oven(degrees=180, fan=False):
    return f"{degrees} C fan" if fan else f"{degrees} C"


# Hone calls the function below to try yours. Leave it as it is.
def try_oven(given, degrees, fan):
    if given == "nothing":
        return oven()
    if given == "degrees":
        return oven(degrees)
    if given == "fan":
        return oven(fan=fan)
    return oven(fan=fan, degrees=degrees)
