import json


def check(room, level, answer):
    message = json.loads(answer)
    wanted = {"room": room, "on": level > 0, "level": level or None}
    return message == wanted and all(type(message[key]) is type(wanted[key]) for key in wanted)
