from itertools import islice


def take_turns(lanes):
    pass


# Leave everything below as it is. Hone uses it to try out your code.
def open_bridge(queues, count):
    lanes = [iter(queue) for queue in queues]
    crossed = "".join(islice(take_turns(lanes.copy()), count))
    return crossed, ["".join(lane) for lane in lanes]
