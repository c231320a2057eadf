def valid(line):
    return all(len(piece) <= 3 for piece in line.split())
