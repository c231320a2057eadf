def widest_gaps(posts, pulled):
    before = [post - 1 for post in range(len(posts))]
    after = [post + 1 for post in range(len(posts))]
    widest = max(far - near for near, far in zip(posts, posts[1:]))
    answers = []
    for post in pulled:
        left, right = before[post], after[post]
        after[left] = right
        widest = max(widest, posts[right] - posts[left])
        answers.append(widest)
    return answers
