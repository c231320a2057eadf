def full_drawer():
    return [[6 + i * i % 83 * 3 for i in range(100)], 2998]
