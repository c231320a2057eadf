def quarter_turn(quilt):
    result = []
    for column in range(len(quilt[0])):
        new_row = []
        for row in reversed(quilt):
            new_row.append(row[column])
        result.append(new_row)
    return result


def turned(quilt, turns):
    for _ in range(turns):
        quilt = quarter_turn(quilt)
    return quilt
