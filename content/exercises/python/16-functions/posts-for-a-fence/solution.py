def posts_needed(length, gap):
    stretches = length // gap
    if length % gap != 0:
        stretches += 1
    return stretches + 1
