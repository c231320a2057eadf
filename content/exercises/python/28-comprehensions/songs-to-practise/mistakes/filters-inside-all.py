def suits(notes, low, easy, high):
    in_reach = all(note for note in notes if low <= note <= high)
    return in_reach and any(note > easy for note in notes)


def worth_practising(songs, low, easy, high):
    return sorted(name for name, notes in songs.items() if suits(notes, low, easy, high))
