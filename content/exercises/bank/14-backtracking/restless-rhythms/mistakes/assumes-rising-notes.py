def rhythms(notes, beats):
    found = []
    bar = []

    def fill(remaining):
        if remaining == 0:
            found.append(bar.copy())
        for note in notes:
            if note > remaining:
                break
            if not bar or bar[-1] != note:
                bar.append(note)
                fill(remaining - note)
                bar.pop()

    fill(beats)
    return found
