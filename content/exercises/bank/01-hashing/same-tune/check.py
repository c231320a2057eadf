def many_shapes():
    shapes = [[0, n % 100, n // 100 % 100, n // 10_000] for n in range(30_000)]
    return [shapes + [[note + 5 for note in shape] for shape in shapes[-5000:]]]


def single_notes():
    return [[[i % 128] for i in range(70_000)]]
