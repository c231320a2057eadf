first = set("banana")
second = {"a", "n", "t"}
first.add("b")
second.discard("x")
print(len(first), len(second))
print(len(first | second), len(first & second))
print(second - first)
