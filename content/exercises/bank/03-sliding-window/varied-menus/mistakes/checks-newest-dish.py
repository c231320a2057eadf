def varied_stays(dishes, days, limit):
    served = {}
    stays = 0
    for today, dish in enumerate(dishes):
        served[dish] = served.get(dish, 0) + 1
        if today >= days:
            served[dishes[today - days]] -= 1
        if today >= days - 1 and served[dish] <= limit:
            stays += 1
    return stays
