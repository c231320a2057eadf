def lowest_price(digits, strikes):
    length = len(digits) - strikes
    openers = [digit for digit in digits[: strikes + 1]]
    if not openers:
        return ""
    first = digits.index(min(openers))
    strikes -= first

    rest = []
    for digit in digits[first + 1 :]:
        while strikes > 0 and rest and rest[-1] > digit:
            rest.pop()
            strikes -= 1
        rest.append(digit)
    return digits[first] + "".join(rest[: length - 1])
