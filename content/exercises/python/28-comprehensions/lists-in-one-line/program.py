loads = [4, 7, 2, 9]
doubled = [load * 2 for load in loads if load > 4]
print(doubled)
print(len({load % 2 for load in loads}))
print(any(load > 10 for load in loads), all(load > 10 for load in doubled))
