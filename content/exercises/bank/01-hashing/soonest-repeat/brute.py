def soonest_repeat(songs):
    for distance in range(1, len(songs)):
        for i in range(len(songs) - distance):
            if songs[i] == songs[i + distance]:
                return songs[i]
    return -1
