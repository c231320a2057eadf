ROWS = "ABCDEF"


def read_seat(label, width):
    if len(label) < 2:
        raise ValueError("too short")
    if label[0] not in ROWS:
        raise ValueError("no such row")
    if not label[1:].isdigit():
        raise ValueError("not a number")
    seat = int(label[1:])
    if seat > width:
        raise ValueError("no such seat")
    return ROWS.find(label[0]) + 1, seat


# Hone calls the function below to try yours. Leave it as it is.
def try_read_seat(label, width):
    try:
        return f"returned {read_seat(label, width)}"
    except ValueError as error:
        return f"raised {error}"
