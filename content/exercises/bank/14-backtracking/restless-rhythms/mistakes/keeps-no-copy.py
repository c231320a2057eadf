def rhythms(notes, beats):
    found = []
    bar = []

    def fill(remaining):
        if remaining == 0:
            found.append(bar)
        for note in notes:
            if note <= remaining and (not bar or bar[-1] != note):
                bar.append(note)
                fill(remaining - note)
                bar.pop()

    fill(beats)
    return found
