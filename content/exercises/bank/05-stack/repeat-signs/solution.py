MODULUS = 1_000_000_007


def count_beats(score):
    outside = []  # for each open passage, the beats before it in the passage around it
    beats = 0
    for sign in score:
        if sign == "o":
            beats += 1
        elif sign == "[":
            outside.append(beats)
            beats = 0
        else:
            beats = beats * int(sign) % MODULUS
            if outside:
                beats += outside.pop()
    return (beats + sum(outside)) % MODULUS
