from collections import Counter


def count_pieces(beads, kit):
    wanted = Counter(kit)  # below 0 when the window has beads to spare
    missing = len(kit)
    left = 0
    pieces = 0
    for bead in beads:
        if wanted[bead] > 0:
            missing -= 1
        wanted[bead] -= 1
        while missing == 0:
            wanted[beads[left]] += 1
            if wanted[beads[left]] > 0:
                missing += 1
            left += 1
        pieces += left  # every start before left gives a full kit
    return pieces
