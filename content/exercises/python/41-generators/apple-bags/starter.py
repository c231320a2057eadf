from itertools import islice


def bags(apples, target):
    pass


# Leave everything below as it is. Hone uses it to try out your code.
def run_belt(weights, target, wanted):
    belt = iter(weights)
    filled = list(islice(bags(belt, target), wanted))
    return filled, list(belt)
