def drive(legs, village, end):
    length = 0
    while village != end:
        length += legs[village]
        village = (village + 1) % len(legs)
    return length


def shortest_drives(legs, trips):
    return [min(drive(legs, start, end), drive(legs, end, start)) for start, end in trips]
