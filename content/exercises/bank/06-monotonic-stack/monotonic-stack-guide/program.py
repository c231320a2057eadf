stack = []
for level in [8, 3, 3, 6, 2]:
    while stack and stack[-1] < level:
        stack.pop()
    stack.append(level)
    print(stack)
