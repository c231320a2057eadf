def broken_rooms(n, doors):
    def reachable(room):
        rooms = {room}
        for _ in range(n):
            rooms |= {b for a, b, _ in doors if a in rooms}
        return rooms

    def gaining_lap(home, room, paid, visited):
        for a, b, toll in doors:
            if a == room:
                if b == home and paid + toll < 0:
                    return True
                if b not in visited and gaining_lap(home, b, paid + toll, visited | {b}):
                    return True
        return False

    broken = set()
    for room in reachable(0):
        if gaining_lap(room, room, 0, {room}):
            broken |= reachable(room)
    return sorted(broken)
