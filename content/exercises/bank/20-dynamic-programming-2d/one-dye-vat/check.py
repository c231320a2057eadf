def tall_stacks():
    first = "".join("rgbyk"[i * i % 1009 % 5] for i in range(500))
    second = "".join("rgbyk"[i * i % 997 % 5] for i in range(500))
    return [first, second]
