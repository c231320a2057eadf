def play(recent, song, limit):
    if song in recent:
        recent.remove(song)
    recent.insert(0, song)
    while len(recent) > limit:
        recent.pop()
