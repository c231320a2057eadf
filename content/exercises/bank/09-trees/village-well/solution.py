def count_people(hamlet, subtrees):
    """Returns the people in this subtree, and adds the figure for each part of it to subtrees."""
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
    # The people on one side of each path must walk it. At the best hamlet, that is the smaller
    # side for every path at once.
    return sum(min(people, everyone - people) for people in subtrees)
