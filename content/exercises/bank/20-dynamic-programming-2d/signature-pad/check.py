def long_signatures():
    return [[i * i % 997 for i in range(400)], [i * i * 8 // 7 % 997 for i in range(380)]]
