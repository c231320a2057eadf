def is_taken(room, row, column):
    return 0 <= row < len(room) and 0 <= column < len(room[row]) and room[row][column] == 1


def quiet_seats(room):
    steps = [(-1, 0), (1, 0), (0, -1), (0, 1)]
    seats = []
    for row in range(len(room)):
        for column in range(len(room[row])):
            if not any(is_taken(room, row + down, column + right) for down, right in steps):
                seats.append((row, column))
    return seats
