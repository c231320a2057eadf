def make_limiter(low, high):
    def limit(level):
        return max(low, min(level, high))


# Leave everything below as it is. Hone uses it to try out your code.
def try_limiters(first, second, levels):
    left = make_limiter(first[0], first[1])
    right = make_limiter(second[0], second[1])
    return [(left(level), right(level)) for level in levels]
