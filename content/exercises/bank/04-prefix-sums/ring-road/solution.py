from itertools import accumulate


def shortest_drives(legs, trips):
    milestone = [0, *accumulate(legs)]
    ring = milestone[-1]
    drives = []
    for start, end in trips:
        one_way = abs(milestone[end] - milestone[start])
        drives.append(min(one_way, ring - one_way))
    return drives
