parent = [0, 1, 2, 3, 4]
size = [1, 1, 1, 1, 1]


def find(item):
    while parent[item] != item:
        item = parent[item]
    return item


for a, b in [(0, 1), (3, 4), (0, 3)]:
    first, second = find(a), find(b)
    if first != second:
        parent[first] = second
        size[second] += size[first]
print(parent)
print(size[0], size[find(0)])
