def outside_faces(plan):
    # A ring of open ground joins up all the ways in.
    width = len(plan[0]) + 2
    yard = ["." * width] + ["." + row + "." for row in plan] + ["." * width]
    height = len(yard)

    faces = 0
    seen = {(0, 0)}
    stack = [(0, 0)]
    while stack:
        row, column = stack.pop()
        for r, c in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]:
            if not (0 <= r < height and 0 <= c < width):
                continue
            if yard[r][c] == "#":
                faces += 1
            elif (r, c) not in seen:
                seen.add((r, c))
                stack.append((r, c))
    return faces
