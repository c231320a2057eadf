def suits(notes, low, easy, high):
    in_reach = all(low <= note <= high for note in notes)
    return in_reach and any(note > easy for note in notes)


def worth_practising(songs, low, easy, high):
    return sorted(name for name, notes in songs.items() if suits(notes, low, easy, high))
