def outside_faces(plan):
    blocks = {(r, c) for r, row in enumerate(plan) for c, square in enumerate(row) if square == "#"}
    faces = 0
    for r, c in blocks:
        for square in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
            if square not in blocks:
                faces += 1
    return faces
