def count_beats(score):
    written_out = ""
    for sign in score:
        if sign in "o[":
            written_out += sign
        else:
            before, _, passage = written_out.rpartition("[")
            written_out = before + passage * int(sign)
    return written_out.count("o") % 1_000_000_007
