def make_gauge():
    highest = None
    previous = None

    def gauge(level):
        nonlocal highest, previous
        if previous is None:
            word = "first"
            highest = level
        elif level > highest:
            word = "record"
            highest = level
        elif level > previous:
            word = "rising"
        else:
            word = "calm"
        previous = level
        return word

    return gauge


# Leave everything below as it is. Hone uses it to try out your code.
def watch_rivers(readings):
    gauges = {}
    words = []
    for river, level in readings:
        if river not in gauges:
            gauges[river] = make_gauge()
        words.append(gauges[river](level))
    return words
