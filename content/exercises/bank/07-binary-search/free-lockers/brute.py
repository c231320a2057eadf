def free_lockers(taken, ranks):
    result = []
    for rank in ranks:
        locker = 0
        free = 0
        while free < rank:
            locker += 1
            if locker not in taken:
                free += 1
        result.append(locker)
    return result
