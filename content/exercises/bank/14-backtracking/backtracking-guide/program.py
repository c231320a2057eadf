weights = [1, 3, 4]
chosen = []


def search(start):
    for position in range(start, len(weights)):
        if sum(chosen) + weights[position] <= 5:
            chosen.append(weights[position])
            print(chosen)
            search(position + 1)
            chosen.pop()


search(0)
