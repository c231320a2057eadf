def best_programme(singers, size):
    chosen = sorted(singers)[-size:]
    programme = chosen[0]
    for singer in chosen:
        programme &= singer
    return programme
