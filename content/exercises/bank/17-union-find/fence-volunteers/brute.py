def planks_painted(n, stretches):
    bare = [True] * n
    answer = []
    for a, b in stretches:
        painted = 0
        for plank in range(min(a, b), max(a, b) + 1):
            if bare[plank]:
                bare[plank] = False
                painted += 1
        answer.append(painted)
    return answer
