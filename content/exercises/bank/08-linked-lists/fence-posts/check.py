def long_fence():
    posts = [i * 100 + i * i % 97 for i in range(100_000)]
    from_the_middle = sorted(range(1, 99_999), key=lambda post: abs(post - 50_000))
    return [posts, from_the_middle]
