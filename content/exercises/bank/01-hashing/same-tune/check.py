def many_shapes():
    return [[[i % 127, i % 113, i % 109] for i in range(50_000)]]


def single_notes():
    return [[[i % 128] for i in range(70_000)]]
