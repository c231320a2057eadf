posts = int(input())
start = int(input())
goal = int(input())

clockwise = abs(goal - start)
anticlockwise = posts - clockwise

if clockwise <= anticlockwise:
    print(clockwise, "km clockwise")
else:
    print(anticlockwise, "km anticlockwise")
