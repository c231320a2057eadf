def risky_pairs(codes):
    copies = {}
    fitting = {}
    pairs = 0
    for code in codes:
        same = copies.get(code, 0)
        for position in range(len(code)):
            pattern = code[:position] + "?" + code[position + 1 :]
            earlier = fitting.get(pattern, 0)
            pairs += earlier - same
            fitting[pattern] = earlier + 1
        copies[code] = same + 1
    return pairs
