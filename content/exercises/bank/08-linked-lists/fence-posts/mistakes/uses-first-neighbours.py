def widest_gaps(posts, pulled):
    widest = max(far - near for near, far in zip(posts, posts[1:]))
    answers = []
    for post in pulled:
        widest = max(widest, posts[post + 1] - posts[post - 1])
        answers.append(widest)
    return answers
