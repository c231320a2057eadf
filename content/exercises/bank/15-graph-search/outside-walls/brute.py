def outside_faces(plan):
    def beyond(r, c):
        return not (0 <= r < len(plan) and 0 <= c < len(plan[0]))

    def beside(r, c):
        return [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]

    def leads_out(square):
        seen = {square}
        todo = [square]
        while todo:
            r, c = todo.pop()
            if beyond(r, c):
                return True
            if plan[r][c] == ".":
                for other in beside(r, c):
                    if other not in seen:
                        seen.add(other)
                        todo.append(other)
        return False

    faces = 0
    for r, row in enumerate(plan):
        for c, square in enumerate(row):
            if square == "#":
                faces += sum(leads_out(other) for other in beside(r, c))
    return faces
