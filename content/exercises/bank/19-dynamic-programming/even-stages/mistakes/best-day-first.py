def least_grumbling(ideal, longest, legs):
    total = day = 0
    for leg in legs:
        if day and (day + leg > longest or abs(day + leg - ideal) > abs(day - ideal)):
            total += (day - ideal) ** 2
            day = 0
        day += leg
    return total + (day - ideal) ** 2
