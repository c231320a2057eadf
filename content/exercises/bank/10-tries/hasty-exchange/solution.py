def first_rung(phones, dialled):
    root = {}
    for index, number in enumerate(phones):
        node = root
        for digit in number:
            node = node.setdefault(digit, {})
        node["phone"] = index
    return [connect(root, digits) for digits in dialled]


def connect(root, digits):
    node = root
    for digit in digits:
        node = node.get(digit, {})
        if "phone" in node:
            return node["phone"]
    return -1
