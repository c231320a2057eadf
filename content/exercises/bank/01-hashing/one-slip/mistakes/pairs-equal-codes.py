def risky_pairs(codes):
    fitting = {}
    pairs = 0
    for code in codes:
        for position in range(len(code)):
            pattern = code[:position] + "?" + code[position + 1 :]
            earlier = fitting.get(pattern, 0)
            pairs += earlier
            fitting[pattern] = earlier + 1
    return pairs
