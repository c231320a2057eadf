import math
from collections import Counter, deque

print(math.ceil(9 / 4), math.floor(9 / 4))

letters = Counter("toffee")
print(letters["f"], letters["z"], len(letters))

queue = deque(["ant", "bee"])
queue.append("cod")
print(queue.popleft(), queue.pop(), len(queue))
