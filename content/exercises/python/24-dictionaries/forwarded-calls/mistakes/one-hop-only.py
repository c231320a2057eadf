SWITCHBOARD = 0


def follow(phone, forwards):
    passed = []
    if phone in forwards:
        if phone in passed:
            return SWITCHBOARD
        passed.append(phone)
        phone = forwards[phone]
    return phone


def ringing(forwards):
    ends = {}
    for phone in forwards:
        ends[phone] = follow(phone, forwards)
    return ends
