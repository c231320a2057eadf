def counted(number, one, many=None, zero="no"):
    if many is None:
        many = one + "s"
    amount = zero if number == 0 else number
    word = one if number == 1 else many
    return f"{amount} {word}"


# Hone calls the function below to try yours. Leave it as it is.
def try_counted(given, number, one, many, zero):
    if given == "neither":
        return counted(number, one)
    if given == "many":
        return counted(number, one, many)
    if given == "zero":
        return counted(number, one, zero=zero)
    return counted(number, one, zero=zero, many=many)
