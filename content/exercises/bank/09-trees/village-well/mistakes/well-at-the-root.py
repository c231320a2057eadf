def count_people(hamlet, subtrees):
    if hamlet is None:
        return 0
    left = count_people(hamlet.left, subtrees)
    right = count_people(hamlet.right, subtrees)
    people = hamlet.value + left + right
    subtrees.append(people)
    return people


def least_walking(valley):
    subtrees = []
    everyone = count_people(valley, subtrees)
    return sum(subtrees[:-1])
