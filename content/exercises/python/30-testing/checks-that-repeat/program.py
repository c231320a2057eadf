def distance(first, second):
    return first - second


for first, second, expected in [(7, 3, 4), (5, 5, 0), (2, 6, 4), (9, 1, 8)]:
    try:
        assert distance(first, second) == expected, "wrong"
        print(first, "ok")
    except AssertionError as error:
        print(first, error)
