def least_walking(valley):
    people = {}

    def visit(hamlet, route):
        if hamlet:
            people[route] = hamlet.value
            visit(hamlet.left, route + "L")
            visit(hamlet.right, route + "R")

    def miles(a, b):
        shared = 0
        while shared < min(len(a), len(b)) and a[shared] == b[shared]:
            shared += 1
        return len(a) + len(b) - 2 * shared

    visit(valley, "")
    return min(sum(people[home] * miles(home, well) for home in people) for well in people)
