def dry_taps(n, pipes, shut):
    closed = set(shut)
    wet = {0} - closed
    for source, target in pipes:
        if source in wet and target not in closed:
            wet.add(target)
    return [junction for junction in range(n) if junction not in wet and junction not in closed]
