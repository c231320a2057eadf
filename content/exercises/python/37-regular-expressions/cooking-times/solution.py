import re


def total_minutes(recipe):
    total = 0
    for number, unit in re.findall(r"\b(\d+) ?(h|min)\b", recipe):
        if unit == "h":
            total += int(number) * 60
        else:
            total += int(number)
    return total
