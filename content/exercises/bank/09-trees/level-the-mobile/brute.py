def clay_needed(mobile):
    clay = {}

    def weight(bar):
        if not bar:
            return 0
        return bar.value + clay.get(id(bar), 0) + weight(bar.left) + weight(bar.right)

    def level(bar):
        if bar:
            level(bar.left)
            level(bar.right)
            clay[id(bar)] = abs(weight(bar.left) - weight(bar.right))

    level(mobile)
    return sum(clay.values())
