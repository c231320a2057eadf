def gust(heaps):
    for index in range(len(heaps)):
        lifted = heaps[index] // 2
        heaps[index] -= lifted
        if index + 1 < len(heaps):
            heaps[index + 1] += lifted
