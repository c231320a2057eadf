def make_gauge():
    pass


# Leave everything below as it is. Hone uses it to try out your code.
def watch_rivers(readings):
    gauges = {}
    words = []
    for river, level in readings:
        if river not in gauges:
            gauges[river] = make_gauge()
        words.append(gauges[river](level))
    return words
