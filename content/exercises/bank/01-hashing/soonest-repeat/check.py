def one_late_repeat():
    songs = [i * 7919 % 100_003 for i in range(99_999)]
    return [songs + [songs[500]]]
