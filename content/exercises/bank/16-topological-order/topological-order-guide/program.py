holds_up = [[1, 2], [3], [], [2]]
waiting = [0, 1, 2, 1]
order = [0]
for job in order:  # also reaches what is appended on the way
    for after in holds_up[job]:
        waiting[after] -= 1
        if waiting[after] == 0:
            order.append(after)
print(order)
print(waiting)
