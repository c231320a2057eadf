def diagonal(rows, shift):
    return "".join(row[r + shift] for r, row in enumerate(rows) if 0 <= r + shift < len(row))


def not_found(rows, words):
    width = len(rows[0])
    columns = ["".join(row[c] for row in rows) for c in range(width)]
    diagonals = [diagonal(rows, shift) for shift in range(1 - len(rows), width)]
    lines = rows + columns + diagonals
    lines += [line[::-1] for line in lines]
    return [word for word in words if not any(word in line for line in lines)]
