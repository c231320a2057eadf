def valid(old, entries):
    numbers = [int(line.split(".")[0]) for line in old]
    return numbers == sorted(set(numbers))
