def planks_painted(n, stretches):
    parent = list(range(n))

    def find(plank):
        while parent[plank] != plank:
            parent[plank] = parent[parent[plank]]
            plank = parent[plank]
        return plank

    counts = []
    for a, b in stretches:
        painted = 0
        plank = find(min(a, b))
        while plank <= max(a, b):
            parent[plank] = plank + 1
            painted += 1
            plank = find(plank)
        counts.append(painted)
    return counts
