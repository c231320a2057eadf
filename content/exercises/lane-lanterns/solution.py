def choose_posts(doors, posts, reach):
    chosen = []
    for door in sorted(doors):
        if not chosen or door > chosen[-1] + reach:
            chosen.append(max(post for post in posts if post <= door + reach))
    return chosen
