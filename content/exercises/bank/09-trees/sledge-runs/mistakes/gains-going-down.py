def count_runs(hill, effort):
    if hill is None or effort < 0:
        return 0
    if hill.left is None and hill.right is None:
        return 1
    runs = 0
    for child in (hill.left, hill.right):
        if child is not None:
            climb = child.value - hill.value
            runs += count_runs(child, effort - climb)
    return runs
