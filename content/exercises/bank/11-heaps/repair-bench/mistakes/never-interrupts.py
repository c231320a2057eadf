import heapq


def finish_times(bikes):
    coming = sorted([(bike[0], index) for index, bike in enumerate(bikes)], reverse=True)
    waiting = []
    finished = [0] * len(bikes)
    now = 0
    while coming or waiting:
        if waiting and (not coming or now < coming[-1][0]):
            left, index = heapq.heappop(waiting)
            now += left
            finished[index] = now
        else:
            arrival, index = coming.pop()
            now = max(now, arrival)
            heapq.heappush(waiting, (bikes[index][1], index))
    return finished
