def longest_even_spell(results):
    counts = {"W": 0, "D": 0, "L": 0}
    first_seen = {(0, 0): 0}
    best = 0
    for played, result in enumerate(results, start=1):
        counts[result] += 1
        leads = (counts["W"] - counts["D"], counts["D"] - counts["L"])
        if leads in first_seen:
            best = max(best, played - first_seen[leads])
        first_seen[leads] = played
    return best
