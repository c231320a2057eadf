def add_bonus(score):
    score = score + 10
    return score


score = 5
add_bonus(score)
print(score)
best = add_bonus(add_bonus(score))
print(score, best)
