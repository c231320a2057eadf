class Length:
    def __init__(self, feet, inches):
        self.feet = feet
        self.inches = inches


# Leave everything below as it is. Hone uses it to try out your code.
def compare(first, second):
    one = Length(first[0], first[1])
    other = Length(second[0], second[1])
    return str(one), repr(one), one == other, one == second
