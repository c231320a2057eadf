def count_flips(start, visitors):
    return bin(start ^ (start + visitors)).count("1")
