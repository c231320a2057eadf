import json


def lamp_message(room, level):
    is_on = level > 0
    message = {"room": room, "on": is_on, "level": level if is_on else None}
    return str(message)
