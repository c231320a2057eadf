import re


def total_minutes(recipe):
    total = 0
    for number, unit in re.findall(r"(\d+) ?(h|min)", recipe):
        if unit == "h":
            total += int(number) * 60
        else:
            total += int(number)
    return total
