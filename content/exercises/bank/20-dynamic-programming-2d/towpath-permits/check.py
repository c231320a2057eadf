def busy_canal():
    places = [3000 * i + i * i % 2003 for i in range(300)]
    return [places, [1 + i * 7919 % 1000 for i in range(300)], 140]
