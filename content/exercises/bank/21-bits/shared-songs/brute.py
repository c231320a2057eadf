from itertools import combinations


def best_programme(singers, size):
    def points(group):
        return sum(2**song for song in range(30) if all(singer // 2**song % 2 for singer in group))

    return max(points(group) for group in combinations(singers, size))
