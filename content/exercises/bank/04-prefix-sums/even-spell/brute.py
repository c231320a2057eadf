def longest_even_spell(results):
    best = 0
    for start in range(len(results)):
        for end in range(start + 1, len(results) + 1):
            spell = results[start:end]
            if spell.count("W") == spell.count("D") == spell.count("L"):
                best = max(best, len(spell))
    return best
