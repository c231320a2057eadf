def is_heavy(kilos):
    return kilos > 22.5


def tag(town, bags):
    return f"{town.upper()} x{bags}"


def lightest_and_heaviest(weights):
    return min(weights), max(weights)


def count_by_town(towns):
    counts = {}
    for town in towns:
        counts[town] = counts.get(town, 0) + 1
    return counts


def unload(towns):
    while len(towns) > 0:
        print(towns.pop())


# Leave everything below as it is. Hone uses it to try out your code.
def examine(name):
    towns = ["bath", "york", "bath"]
    function, try_out = {
        "is_heavy": (is_heavy, lambda: [is_heavy(9), is_heavy(22.5), is_heavy(22.6)]),
        "tag": (tag, lambda: tag("bath", 2)),
        "lightest_and_heaviest": (lightest_and_heaviest, lambda: lightest_and_heaviest([8.5, 3.5])),
        "count_by_town": (count_by_town, lambda: count_by_town(towns)),
        "unload": (unload, lambda: (unload(towns), towns)),
    }[name]
    hints = {}
    for key, hint in function.__annotations__.items():
        hints[key] = str(hint).replace("<class '", "").replace("'>", "")
    return hints, repr(try_out())
