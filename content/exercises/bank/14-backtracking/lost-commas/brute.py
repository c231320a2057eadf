from itertools import product


def readings(digits, pages):
    result = []
    for commas in product(["", ","], repeat=len(digits) - 1):
        entry = digits[0] + "".join(comma + digits[i + 1] for i, comma in enumerate(commas))
        parts = entry.split(",")
        if any(part[0] == "0" for part in parts):
            continue
        numbers = [int(part) for part in parts]
        if numbers == sorted(set(numbers)) and max(numbers) <= pages:
            result.append(numbers)
    return result
