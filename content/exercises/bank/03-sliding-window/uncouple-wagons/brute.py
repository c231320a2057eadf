def uncouple(wagons, excess):
    for count in range(len(wagons) + 1):
        for front in range(count + 1):
            back = count - front
            if sum(wagons[:front]) + sum(wagons[len(wagons) - back :]) >= excess:
                return (front, back)
    return (-1, -1)
