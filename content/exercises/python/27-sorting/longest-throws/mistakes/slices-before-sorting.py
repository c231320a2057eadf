def best_throws(throws, count):
    return sorted(throws[:count], reverse=True)
