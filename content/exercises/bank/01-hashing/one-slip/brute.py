def risky_pairs(codes):
    count = 0
    for i in range(len(codes)):
        for j in range(i):
            if len(codes[i]) == len(codes[j]):
                differences = sum(codes[i][k] != codes[j][k] for k in range(len(codes[i])))
                if differences == 1:
                    count += 1
    return count
