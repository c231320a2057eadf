def rhythms(notes, beats):
    found = []
    bar = []

    def fill(remaining):
        if remaining == 0:
            found.append(bar.copy())
        for note in notes:
            if note <= remaining and note not in bar:
                bar.append(note)
                fill(remaining - note)
                bar.pop()

    fill(beats)
    return found
