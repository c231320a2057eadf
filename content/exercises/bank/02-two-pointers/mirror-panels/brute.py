from itertools import product


def mirror(boards):
    if not boards:
        return []
    best = []
    for joints in product([False, True], repeat=len(boards) - 1):
        panels = [boards[0]]
        for i, glued in enumerate(joints):
            if glued:
                panels[-1] += boards[i + 1]
            else:
                panels.append(boards[i + 1])
        if panels == panels[::-1] and len(panels) > len(best):
            best = panels
    return best
