def few_returns():
    outward = [(1 + i % 499, 500 + i % 491) for i in range(79_000)]
    return [outward + [(end, start) for start, end in outward[-1000:]]]
