def fewest_slabs(yard):
    to_pave = {
        (row, column)
        for row, cells in enumerate(yard)
        for column, cell in enumerate(cells)
        if cell == "."
    }
    best = len(to_pave)

    def pave(used):
        nonlocal best
        if used >= best:
            return
        if not to_pave:
            best = used
            return
        # All before this cell is settled, so it can only be the top left corner of its slab.
        top, left = min(to_pave)
        for slab in reversed(slabs_at(top, left, to_pave)):
            to_pave.difference_update(slab)
            pave(used + 1)
            to_pave.update(slab)

    pave(0)
    return best


def slabs_at(top, left, to_pave):
    """The cells of each slab that fits with its top left corner here, smallest first."""
    slabs = []
    size = 1
    while True:
        slab = {(top + down, left + right) for down in range(size) for right in range(size)}
        if (top + size - 1, left + size - 1) not in to_pave:
            return slabs
        slabs.append(slab & to_pave)
        size += 1
