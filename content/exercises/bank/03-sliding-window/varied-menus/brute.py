def varied_stays(dishes, days, limit):
    count = 0
    for start in range(len(dishes) - days + 1):
        stay = dishes[start : start + days]
        if all(stay.count(dish) <= limit for dish in stay):
            count += 1
    return count
