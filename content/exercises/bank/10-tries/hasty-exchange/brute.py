def first_rung(phones, dialled):
    answer = []
    for digits in dialled:
        rung = -1
        for length in range(1, len(digits) + 1):
            if digits[:length] in phones:
                rung = phones.index(digits[:length])
                break
        answer.append(rung)
    return answer
