class Jukebox:
    def __init__(self, songs, queue=None):
        self.queue = [] if queue is None else queue
        self.buttons = []
        for song in songs:
            self.buttons.append(lambda: self.queue.append(song))

    def cancel(self, code):
        song = int(code)
        self.queue[:] = [waiting for waiting in self.queue if waiting != song]


# Leave everything below as it is. Hone uses it to try out your code.
def evening(songs, events):
    screen = []
    places = {"bar": Jukebox(songs), "hall": Jukebox(songs), "yard": Jukebox(songs, screen)}
    for place, action, number in events:
        if action == "press":
            places[place].buttons[number % len(songs)]()
        else:
            places[place].cancel(str(number))
    return [places["bar"].queue, places["hall"].queue, screen]
