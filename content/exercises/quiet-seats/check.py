def valid(room):
    return all(len(row) == len(room[0]) for row in room)
