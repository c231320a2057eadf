def make_doorbell(ring, gap):
    last_rang = 0
    ignored = 0
    muted = False

    def press(time):
        nonlocal last_rang, ignored
        too_soon = time - last_rang < gap
        if muted or too_soon:
            ignored += 1
        else:
            ring(time, ignored)
            last_rang = time
            ignored = 0

    def mute():
        nonlocal muted
        muted = not muted

    return press, mute


# Leave everything below as it is. Hone uses it to try out your code.
def try_doorbell(gap, events):
    heard = []

    def ring(time, ignored):
        heard.append(f"rang at {time}, ignored {ignored}")

    press_front, mute_front = make_doorbell(ring, gap)
    press_back = make_doorbell(ring, gap)[0]
    for event, time in events:
        if event == "front":
            press_front(time)
        elif event == "back":
            press_back(time)
        else:
            mute_front()
    return heard
