def most_on_show(n, fights):
    rivals = [[] for _ in range(n)]
    for a, b in fights:
        rivals[a].append(b)
        rivals[b].append(a)

    side = [None] * n
    on_show = 0
    for first in range(n):
        if side[first] is not None:
            continue
        side[first] = 0
        sizes = [0, 0]
        stack = [first]
        while stack:
            fish = stack.pop()
            sizes[side[fish]] += 1
            for rival in rivals[fish]:
                if side[rival] is None:
                    side[rival] = 1 - side[fish]
                    stack.append(rival)
                elif side[rival] == side[fish]:
                    return -1
        on_show += sizes[0]
    return on_show
