shelf = [[1, 2, 3], [4, 5, 6]]
print(len(shelf), shelf[1][0])
top = shelf[0]
top[2] = 9
for c in range(3):
    print(shelf[0][c] + shelf[1][c])
