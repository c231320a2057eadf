def best_throws(throws, count):
    longest_first = throws.sort(reverse=True)
    return longest_first[:count]
