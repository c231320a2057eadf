def counted(number, one):
    # Add the other two parameters above, and return the text here.
    pass


# Hone calls the function below to try yours. Leave it as it is.
def try_counted(given, number, one, many, zero):
    if given == "neither":
        return counted(number, one)
    if given == "many":
        return counted(number, one, many)
    if given == "zero":
        return counted(number, one, zero=zero)
    return counted(number, one, zero=zero, many=many)
