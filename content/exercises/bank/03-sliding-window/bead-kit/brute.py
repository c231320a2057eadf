def count_pieces(beads, kit):
    count = 0
    for start in range(len(beads)):
        for end in range(start + 1, len(beads) + 1):
            piece = beads[start:end]
            if all(piece.count(colour) >= kit.count(colour) for colour in kit):
                count += 1
    return count
