def best_throws(throws, count):
    longest_first = sorted(throws, reverse=True)
    return longest_first[:count]
