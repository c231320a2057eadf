import re

GAP = r"<([a-z]+)(:([^<>]+))?>"


def filling(gap, values):
    name = gap.group(1)
    fallback = gap.group(3)
    if name in values:
        return values[name]
    if fallback is not None:
        return fallback
    return gap.group()


def fill_in(letter, values):
    return re.sub(GAP, lambda gap: filling(gap, values), letter)
