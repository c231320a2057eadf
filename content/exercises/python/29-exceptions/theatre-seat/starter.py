def read_seat(label, width):
    pass


# Hone calls the function below to try yours. Leave it as it is.
def try_read_seat(label, width):
    try:
        return f"returned {read_seat(label, width)}"
    except ValueError as error:
        return f"raised {error}"
