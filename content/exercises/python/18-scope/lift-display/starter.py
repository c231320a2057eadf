def bars(floor):
    pass


def brightest(lowest, highest):
    pass
