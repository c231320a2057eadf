# time: O(n^3)
# space: O(n)
def best_stretch(profits: list[int]) -> int:
    best = 0
    for start in range(len(profits)):
        for end in range(start + 1, len(profits) + 1):
            best = max(best, sum(profits[start:end]))
    return best
