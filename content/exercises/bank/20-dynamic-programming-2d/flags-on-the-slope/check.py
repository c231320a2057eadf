def whole_mountain():
    squares = "".join("......*##"[i * i % 10_007 % 9] for i in range(40_000))
    return [[squares[start : start + 200] for start in range(0, 40_000, 200)]]
