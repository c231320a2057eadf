# call: drain(list(range(n)))
# time: O(n^2)
# space: O(n)
def drain(items):
    queue = list(items)
    total = 0
    while queue:
        total += queue.pop(0)
    return total
