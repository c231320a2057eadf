def siding_length(wagons):
    leaving_order = sorted(wagons)
    siding = []
    gone = 0
    longest = 0
    for wagon in wagons:
        siding.append(wagon)
        longest = max(longest, len(siding))
        while siding and siding[-1] == leaving_order[gone]:
            siding.pop()
            gone += 1
    return -1 if siding else longest
