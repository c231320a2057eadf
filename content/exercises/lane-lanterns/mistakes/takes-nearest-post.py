def choose_posts(doors, posts, reach):
    chosen = []
    for door in sorted(doors):
        if not chosen or door > chosen[-1] + reach:
            chosen.append(min((abs(post - door), post) for post in posts)[1])
    return chosen
