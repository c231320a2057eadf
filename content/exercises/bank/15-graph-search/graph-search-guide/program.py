from collections import deque

neighbours = [[1, 2], [3], [3], []]
visited = []
queue = deque([0])
while queue:
    node = queue.popleft()
    visited.append(node)
    for other in neighbours[node]:
        if other not in visited:
            queue.append(other)
print(visited)
