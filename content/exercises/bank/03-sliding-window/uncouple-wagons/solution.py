def uncouple(wagons, excess):
    allowed = sum(wagons) - excess
    if allowed < 0:
        return (-1, -1)

    best_front = best_kept = 0
    left = weight = 0
    for right, wagon in enumerate(wagons):
        weight += wagon
        while weight > allowed:
            weight -= wagons[left]
            left += 1
        if right - left + 1 > best_kept:
            best_front, best_kept = left, right - left + 1
    return (best_front, len(wagons) - best_front - best_kept)
