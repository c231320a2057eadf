# time: O(n^2)
# space: O(n)
def dedupe(items: list[int]) -> list[int]:
    kept = []
    for item in items:
        if item not in kept:
            kept.append(item)
    return kept
