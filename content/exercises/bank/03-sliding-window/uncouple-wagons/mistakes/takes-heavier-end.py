def uncouple(wagons, excess):
    if sum(wagons) < excess:
        return (-1, -1)
    front = back = 0
    while excess > 0:
        if wagons[front] > wagons[-1 - back]:
            excess -= wagons[front]
            front += 1
        else:
            excess -= wagons[-1 - back]
            back += 1
    return (front, back)
