def tilt(shelf):
    moved = True
    while moved:
        moved = False
        for i in range(1, len(shelf)):
            if shelf[i] > 0 and shelf[i - 1] == 0:
                shelf[i - 1] = shelf[i]
                shelf[i] = 0
                moved = True
