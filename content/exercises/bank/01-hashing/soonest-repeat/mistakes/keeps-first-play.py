def soonest_repeat(songs):
    last_played = {}
    best_song = -1
    best_gap = len(songs)
    for position, song in enumerate(songs):
        if song in last_played:
            gap = position - last_played[song]
            if gap < best_gap:
                best_song, best_gap = song, gap
        else:
            last_played[song] = position
    return best_song
