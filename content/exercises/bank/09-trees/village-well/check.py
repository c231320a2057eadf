def wide_valley():
    return [[i * 7919 % 1_000_000 for i in range(60_000)]]


def valid(valley):
    return levels(valley) <= 200


def levels(valley):
    count = 0
    level = [valley]
    while level:
        count += 1
        level = [child for node in level for child in (node.left, node.right) if child]
    return count
