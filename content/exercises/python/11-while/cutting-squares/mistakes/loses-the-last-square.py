width = int(input())
height = int(input())

squares = 0
while width != height:
    if width > height:
        print(height, "by", height)
        width -= height
    else:
        print(width, "by", width)
        height -= width
    squares += 1
print("Squares:", squares)
