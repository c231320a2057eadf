class Notepad:
    def __init__(self, start):
        self.current = start
        self.earlier = []
        self.undone = []

    def change_to(self, new_text):
        if new_text != self.current:
            self.earlier.append(self.current)
            self.current = new_text

    def write(self, letters):
        self.change_to(self.current + letters)

    def erase(self, count):
        keep = max(0, len(self.current) - count)
        self.change_to(self.current[:keep])

    def undo(self):
        if len(self.earlier) > 0:
            self.undone.append(self.current)
            self.current = self.earlier.pop()

    def redo(self):
        if len(self.undone) > 0:
            self.earlier.append(self.current)
            self.current = self.undone.pop()

    def text(self):
        return self.current
