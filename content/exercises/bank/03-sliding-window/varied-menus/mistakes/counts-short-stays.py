def varied_stays(dishes, days, limit):
    served = {}
    too_often = 0
    stays = 0
    for today, dish in enumerate(dishes):
        served[dish] = served.get(dish, 0) + 1
        if served[dish] == limit + 1:
            too_often += 1
        if today >= days:
            oldest = dishes[today - days]
            served[oldest] -= 1
            if served[oldest] == limit:
                too_often -= 1
        if too_often == 0:
            stays += 1
    return stays
