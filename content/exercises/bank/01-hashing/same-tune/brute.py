def count_matches(tunes):
    count = 0
    for i in range(len(tunes)):
        for j in range(i):
            shift = tunes[j][0] - tunes[i][0]
            if [note + shift for note in tunes[i]] == tunes[j]:
                count += 1
    return count
