def can_sort(arriving, siding, room):
    if not arriving and not siding:
        return True
    if siding and siding[-1] == min(arriving + siding) and can_sort(arriving, siding[:-1], room):
        return True
    if arriving and len(siding) < room:
        return can_sort(arriving[1:], siding + arriving[:1], room)
    return False


def siding_length(wagons):
    for room in range(len(wagons) + 1):
        if can_sort(wagons, [], room):
            return room
    return -1
