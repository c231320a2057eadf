def gust(heaps):
    after = []
    arriving = 0
    for heap in heaps:
        after.append(heap - heap // 2 + arriving)
        arriving = heap // 2
    heaps = after
