def busy_channel():
    return [[(i * 7919 % 60_000 * 16_000, 1 + i * i % 16_411) for i in range(60_000)]]
