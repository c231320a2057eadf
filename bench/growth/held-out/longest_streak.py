# time: O(n)
# space: O(n)
def longest_streak(days: list[int]) -> int:
    present = set(days)
    best = 0
    for day in present:
        if day - 1 not in present:
            end = day
            while end + 1 in present:
                end += 1
            best = max(best, end - day + 1)
    return best
