from contextlib import contextmanager


@contextmanager
def gate():
    yield
    print("gate shut")


@contextmanager
def shed():
    try:
        yield
    finally:
        print("shed locked")


try:
    with gate():
        with shed():
            print("digging")
            raise ValueError("rain")
except ValueError as error:
    print(error)
