def dive(depth):
    if depth == 3:
        print("floor")
        return
    print("down", depth)
    dive(depth + 1)
    print("up", depth)


dive(1)
