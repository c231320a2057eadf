def dry_taps(n, pipes, shut):
    feeds = [[] for _ in range(n)]
    for source, target in pipes:
        feeds[source].append(target)
    closed = set(shut)

    stack = [] if 0 in closed else [0]
    wet = set(stack)
    while stack:
        for junction in feeds[stack.pop()]:
            if junction not in wet and junction not in closed:
                wet.add(junction)
                stack.append(junction)
    return [junction for junction in range(n) if junction not in wet and junction not in closed]
