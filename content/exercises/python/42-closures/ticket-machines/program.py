def make_machine():
    number = 0

    def take():
        nonlocal number
        number += 1
        return number

    return take


bakery = make_machine()
cheese = make_machine()
bread = bakery
print(bakery(), bakery(), cheese(), bread())
