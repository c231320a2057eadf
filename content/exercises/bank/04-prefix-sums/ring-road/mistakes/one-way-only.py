from itertools import accumulate


def shortest_drives(legs, trips):
    milestone = [0, *accumulate(legs)]
    drives = []
    for start, end in trips:
        one_way = abs(milestone[end] - milestone[start])
        drives.append(one_way)
    return drives
