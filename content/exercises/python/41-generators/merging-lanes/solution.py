from itertools import islice


def take_turns(lanes):
    while len(lanes) > 0:
        still_open = []
        for lane in lanes:
            try:
                car = next(lane)
            except StopIteration:
                continue
            still_open.append(lane)
            yield car
        lanes = still_open


# Leave everything below as it is. Hone uses it to try out your code.
def open_bridge(queues, count):
    lanes = [iter(queue) for queue in queues]
    crossed = "".join(islice(take_turns(lanes.copy()), count))
    return crossed, ["".join(lane) for lane in lanes]
