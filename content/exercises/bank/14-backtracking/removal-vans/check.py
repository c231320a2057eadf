def whole_gallery():
    return [1000, [340 + i * 37 % 150 for i in range(11)] + [700, 680, 720]]
