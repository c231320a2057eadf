def groupings(crates):
    if not crates:
        yield []
        return
    for vans in groupings(crates[1:]):
        yield [*vans, [crates[0]]]
        for i in range(len(vans)):
            yield [*vans[:i], [*vans[i], crates[0]], *vans[i + 1 :]]


def fewest_vans(limit, crates):
    return min(len(vans) for vans in groupings(crates) if all(sum(van) <= limit for van in vans))
