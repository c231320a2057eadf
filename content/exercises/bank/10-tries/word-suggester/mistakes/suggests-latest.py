class Node:
    def __init__(self):
        self.children = {}
        self.word = ""
        self.uses = 0

    def offer(self, word, uses):
        self.word = word
        self.uses = uses


class Suggester:
    def __init__(self):
        self.root = Node()
        self.counts = {}

    def use(self, word):
        uses = self.counts.get(word, 0) + 1
        self.counts[word] = uses
        node = self.root
        node.offer(word, uses)
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]
            node.offer(word, uses)

    def suggest(self, prefix):
        node = self.root
        for letter in prefix:
            if letter not in node.children:
                return ""
            node = node.children[letter]
        return node.word
