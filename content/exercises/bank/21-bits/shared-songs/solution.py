def best_programme(singers, size):
    programme = 0
    for song in reversed(range(30)):  # a song is worth more than all the lower ones together
        mask = 1 << song
        able = [singer for singer in singers if singer & mask]
        if len(able) >= size:
            programme |= mask
            singers = able
    return programme
