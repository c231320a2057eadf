posts = int(input())
start = int(input())
goal = int(input())

clockwise = goal - start
if clockwise < 0:
    clockwise += posts
anticlockwise = posts - clockwise

if clockwise <= anticlockwise:
    print(clockwise, "km clockwise")
else:
    print(anticlockwise, "km anticlockwise")
