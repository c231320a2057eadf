import math


def strips_needed(across, strip):
    return math.ceil(math.pi * across / strip)


if __name__ == "__main__":
    print(strips_needed(100, 50))
