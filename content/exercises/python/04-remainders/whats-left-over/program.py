cards = 19
players = 5
print(cards // players)
print(cards % players)

cards = 2
print(cards // players, cards % players)
