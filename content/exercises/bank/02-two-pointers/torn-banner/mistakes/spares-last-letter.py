def count_tears(banner, word):
    # latest[k] is the last position from which the banner still hides word[k:], or -1.
    latest = [-1] * len(word) + [len(banner) - 1]
    needed = len(word) - 1
    for position in reversed(range(len(banner))):
        if needed >= 0 and banner[position] == word[needed]:
            latest[needed] = position
            needed -= 1

    tears = 0
    matched = 0
    for start, letter in enumerate(banner):
        tears += max(0, latest[matched] - start)
        if matched < len(word) and letter == word[matched]:
            matched += 1
    return tears
