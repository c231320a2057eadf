def wrong_notes(n, notes):
    def agree(chosen):
        height = {chosen[-1][0]: 0}
        for _ in chosen:
            for a, b, rise in chosen:
                if a in height:
                    height.setdefault(b, height[a] + rise)
                if b in height:
                    height.setdefault(a, height[b] - rise)
        return all(height[b] - height[a] == rise for a, b, rise in chosen if a in height)

    kept, crossed_out = [], []
    for position, note in enumerate(notes):
        if agree(kept + [note]):
            kept.append(note)
        else:
            crossed_out.append(position)
    return crossed_out
