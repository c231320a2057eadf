def is_taken(room, row, column):
    return 0 <= row < len(room) and 0 <= column < len(room[row]) and room[row][column] == 1


def quiet_seats(room):
    seats = []
    for row in range(len(room)):
        for column in range(len(room[row])):
            if not (
                room[row][column] == 1
                or (row - 1 > 0 and is_taken(room, row - 1, column))
                or (column - 1 > 0 and is_taken(room, row, column - 1))
                or is_taken(room, row + 1, column)
                or is_taken(room, row, column + 1)
            ):
                seats.append((row, column))
    return seats
