def gust(heaps):
    arriving = 0
    for index in range(len(heaps)):
        lifted = heaps[index] // 2
        heaps[index] += arriving - lifted
        arriving = lifted
