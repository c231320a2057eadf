stack = []
for key in "ab<cd<<e":
    if key == "<":
        print(stack.pop())
    else:
        stack.append(key)
print("".join(stack))
