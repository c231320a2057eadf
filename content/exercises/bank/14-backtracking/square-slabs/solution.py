def fewest_slabs(yard):
    to_pave = {
        (row, column)
        for row, cells in enumerate(yard)
        for column, cell in enumerate(cells)
        if cell == "."
    }
    best = len(to_pave)

    def pave(used):
        nonlocal best, to_pave
        if used >= best:
            return
        if not to_pave:
            best = used
            return
        # All before this cell is settled, so it can only be the top left corner of its slab.
        top, left = min(to_pave)
        for slab in reversed(slabs_at(top, left, to_pave)):
            to_pave -= slab
            pave(used + 1)
            to_pave |= slab

    pave(0)
    return best


def slabs_at(top, left, to_pave):
    """The cells of each slab that fits with its top left corner here, smallest first."""
    slabs = []
    size = 1
    while True:
        slab = {(top + down, left + right) for down in range(size) for right in range(size)}
        if not slab <= to_pave:
            return slabs
        slabs.append(slab)
        size += 1
