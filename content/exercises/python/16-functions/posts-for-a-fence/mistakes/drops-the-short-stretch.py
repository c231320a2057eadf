def posts_needed(length, gap):
    return length // gap + 1
