def never_moved(switches, readings):
    return [
        switch
        for switch in range(switches)
        if len({reading // 2**switch % 2 for reading in readings}) == 1
    ]
