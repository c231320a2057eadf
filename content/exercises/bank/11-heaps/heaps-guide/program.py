import heapq

heap = []
for score in [5, 8, 2, 9, 8]:
    heapq.heappush(heap, score)
    if len(heap) > 2:
        print(heapq.heappop(heap), heap[0])
