def large_family():
    return [[1 + i * i % 1009 % 366 for i in range(131_071)]]


def valid(family):
    return generations(family) <= 200


def generations(family):
    count = 0
    level = [family] if family else []
    while level:
        count += 1
        level = [child for node in level for child in (node.left, node.right) if child]
    return count
