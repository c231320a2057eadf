def fewest_vans(limit, crates):
    crates = sorted(crates, reverse=True)  # heavy crates rule choices out soonest
    loads = []
    best = len(crates)

    def place(position):
        nonlocal best
        if len(loads) >= best:
            return
        if position == len(crates):
            best = len(loads)
            return
        crate = crates[position]
        for van in range(len(loads)):
            if loads[van] + crate <= limit:
                loads[van] += crate
                place(position + 1)
                loads[van] -= crate
        loads.append(crate)  # empty vans are all alike, so one is enough to try
        place(position + 1)
        loads.pop()

    place(0)
    return best
