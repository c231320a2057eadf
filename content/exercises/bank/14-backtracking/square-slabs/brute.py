def fewest_slabs(yard):
    cells = frozenset(
        (r, c) for r, row in enumerate(yard) for c, cell in enumerate(row) if cell == "."
    )
    # Every set of cells that can still be unpaved after this many slabs.
    unpaved = {cells}
    slabs = 0
    while frozenset() not in unpaved:
        after = set()
        for left in unpaved:
            top, edge = min(left)
            for size in range(1, len(yard) + 1):
                slab = {(top + r, edge + c) for r in range(size) for c in range(size)}
                if slab <= left:
                    after.add(left - slab)
        unpaved = after
        slabs += 1
    return slabs
