# call: tower_moves(n, "A", "C", "B", [])
# time: O(2^n)
# space: O(2^n)
def tower_moves(discs, source, target, spare, moves):
    if discs > 0:
        tower_moves(discs - 1, source, spare, target, moves)
        moves.append((source, target))
        tower_moves(discs - 1, spare, target, source, moves)
    return moves
