from itertools import islice


def bags(apples, target):
    bag = []
    for apple in apples:
        bag.append(apple)
        if sum(bag) >= target:
            yield bag
            bag = []


# Leave everything below as it is. Hone uses it to try out your code.
def run_belt(weights, target, wanted):
    belt = iter(weights)
    filled = list(islice(bags(belt, target), wanted))
    return filled, list(belt)
