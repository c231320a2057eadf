# time: O(n log n)
# space: O(n)
def smallest_gap(times: list[int]) -> int:
    ordered = sorted(times)
    return min((b - a for a, b in zip(ordered, ordered[1:])), default=0)
