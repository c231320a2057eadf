def after_turn(score, darts):
    left = score
    for dart in darts:
        left -= dart
        if left == 0:
            return 0
        if left < 0:
            return score
    return left


def scoreboard(start, turns):
    board = []
    score = start
    for darts in turns:
        score = after_turn(score, darts)
        board.append(score)
        if score == 0:
            break
    return board
