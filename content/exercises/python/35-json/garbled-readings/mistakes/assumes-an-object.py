import json


def read_message(text):
    """Return the message as a dictionary, or None if it is not a good one."""
    try:
        message = json.loads(text)
    except json.JSONDecodeError:
        return None
    if "time" in message and "readings" in message:
        return message
    return None


def latest_readings(messages):
    latest = {}
    times = {}
    for text in messages:
        message = read_message(text)
        if message is None:
            continue
        for place, temperature in message["readings"].items():
            if temperature is None:
                continue
            if place not in times or message["time"] >= times[place]:
                times[place] = message["time"]
                latest[place] = temperature
    return latest
