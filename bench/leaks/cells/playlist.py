class Playlist:
    def __init__(self):
        self.songs = []

    def add(self, title, seconds):
        self.songs.append((title, seconds))

    def drop_longer_than(self, limit):
        for song in self.songs:
            if song[1] > limit:
                self.songs.remove(song)


mix = Playlist()
mix.add("Overture", 410)
mix.add("Nocturne", 385)
mix.add("Jig", 95)
mix.drop_longer_than(300)
print(mix.songs)  # only the jig should be left
