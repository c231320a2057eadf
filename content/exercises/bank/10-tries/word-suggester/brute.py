class Suggester:
    def __init__(self):
        self.used = []

    def use(self, word):
        self.used.append(word)

    def suggest(self, prefix):
        fitting = sorted({word for word in self.used if word.startswith(prefix)})
        return max(fitting, key=self.used.count, default="")
