def points_for(ours, theirs):
    if ours > theirs:
        return 3
    return 1 if ours == theirs else 0


def standings(matches):
    points = {}
    answers = {}
    for first, first_score, second, second_score in matches:
        points[first] = points.get(first, 0) + points_for(first_score, second_score)
        points[second] = points.get(second, 0) + points_for(second_score, first_score)
        answers[first] = answers.get(first, 0) + first_score
        answers[second] = answers.get(second, 0) + second_score

    return sorted(points.items(), key=lambda row: (row[1], answers[row[0]], row[0]), reverse=True)
