def wrap_line(line, width):
    rows = []
    row = []
    for word in line.split():
        if len(row) > 0 and len(" ".join(row)) + len(word) > width:
            rows.append(" ".join(row))
            row = []
        row.append(word)
    rows.append(" ".join(row))
    return rows


def wrap(script, width):
    rows = []
    for line in script.splitlines():
        rows += wrap_line(line, width)
    return rows
