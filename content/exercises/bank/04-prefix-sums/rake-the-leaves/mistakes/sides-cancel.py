from itertools import accumulate


def raking_work(leaves, plans):
    count = [0, *accumulate(leaves)]
    moment = [0, *accumulate([slab * amount for slab, amount in enumerate(leaves)])]
    answers = []
    for heap, reach in plans:
        start = max(0, heap - reach)
        end = min(len(leaves), heap + reach + 1)
        from_left = (moment[heap] - moment[start]) - heap * (count[heap] - count[start])
        from_right = (moment[end] - moment[heap]) - heap * (count[end] - count[heap])
        answers.append(from_left + from_right)
    return answers
