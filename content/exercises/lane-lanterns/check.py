def is_lit(door, lanterns, reach):
    return any(abs(door - lantern) <= reach for lantern in lanterns)


def fewest(doors, posts, reach):
    """The first dark door needs a lantern, and no post serves the rest better than its farthest."""
    lanterns = []
    for door in sorted(doors):
        if not is_lit(door, lanterns, reach):
            lanterns.append(max(post for post in posts if abs(door - post) <= reach))
    return len(lanterns)


def valid(doors, posts, reach):
    return all(is_lit(door, posts, reach) for door in doors)


def check(doors, posts, reach, answer):
    return (
        set(answer) <= set(posts)
        and all(is_lit(door, answer, reach) for door in doors)
        and len(answer) == fewest(doors, posts, reach)
    )
