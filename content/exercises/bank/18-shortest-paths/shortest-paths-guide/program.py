import heapq

roads = [[(1, 6), (2, 1)], [(3, 3)], [(1, 4)], []]
settled = set()
offers = [(0, 0)]
while offers:
    total, place = heapq.heappop(offers)
    print(place, total)
    if place not in settled:
        settled.add(place)
        for other, minutes in roads[place]:
            heapq.heappush(offers, (total + minutes, other))
