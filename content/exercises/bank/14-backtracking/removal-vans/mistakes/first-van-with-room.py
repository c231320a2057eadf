def fewest_vans(limit, crates):
    loads = []
    for crate in sorted(crates, reverse=True):
        for van in range(len(loads)):
            if loads[van] + crate <= limit:
                loads[van] += crate
                break
        else:
            loads.append(crate)
    return len(loads)
