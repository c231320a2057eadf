def longest_crescendo(volumes):
    if not volumes:
        return 0
    longest = 1
    length = 1
    for i in range(1, len(volumes)):
        if volumes[i] > volumes[i - 1]:
            length += 1
        if length > longest:
            longest = length
    return longest
