def soonest_repeat(songs):
    played = set()
    for song in songs:
        if song in played:
            return song
        played.add(song)
    return -1
