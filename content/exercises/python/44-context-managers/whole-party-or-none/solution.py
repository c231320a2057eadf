from contextlib import contextmanager


@contextmanager
def all_or_nothing(rooms):
    saved = {room: guests.copy() for room, guests in rooms.items()}
    try:
        yield
    except Exception:
        rooms.clear()
        rooms.update(saved)
        raise


# Leave everything below as it is. Hone uses it to try out your code.
def book(parties):
    rooms = {}
    turned_away = 0
    for party in parties:
        try:
            with all_or_nothing(rooms):
                for guest, room in party:
                    if room == 0:
                        raise KeyError("that is the office")
                    if room not in rooms:
                        rooms[room] = []
                    rooms[room].append(guest)
                    if len(rooms[room]) > 2:
                        raise ValueError("no bed left")
        except (KeyError, ValueError):
            turned_away += 1
    return rooms, turned_away
