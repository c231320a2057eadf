class Length:
    def __init__(self, feet, inches):
        self.feet = feet
        self.inches = inches

    def total_inches(self):
        return self.feet * 12 + self.inches

    def __str__(self):
        total = self.total_inches()
        return f"{total // 12} ft {total % 12} in"

    def __repr__(self):
        return f"Length({self.feet}, {self.inches})"

    def __eq__(self, other):
        return isinstance(other, Length) and repr(self) == repr(other)


# Leave everything below as it is. Hone uses it to try out your code.
def compare(first, second):
    one = Length(first[0], first[1])
    other = Length(second[0], second[1])
    return str(one), repr(one), one == other, one == second
