def cousin_pairs(family):
    answers = []
    households = [] if family is None else [[family]]
    seen = {}
    while households:
        pairs = 0
        following = []
        for household in households:
            for person in household:
                pairs += seen.get(person.value, 0)
            for person in household:
                seen[person.value] = seen.get(person.value, 0) + 1
                children = [child for child in (person.left, person.right) if child is not None]
                if children:
                    following.append(children)
        answers.append(pairs)
        households = following
    return answers
