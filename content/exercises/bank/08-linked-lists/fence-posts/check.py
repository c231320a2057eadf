def long_fence():
    posts = [i * 100 + i * i % 97 for i in range(100_000)]
    return [posts, list(range(1, 99_999))]
