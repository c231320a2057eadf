def movers(boats, bumps):
    order = boats
    for boat in bumps:
        if boat in order and boat != order[0]:
            place = order.index(boat)
            order[place - 1], order[place] = order[place], order[place - 1]

    moved = []
    for finish, boat in enumerate(order):
        gained = boats.index(boat) - finish
        if gained != 0:
            moved.append((boat, gained))
    return moved
