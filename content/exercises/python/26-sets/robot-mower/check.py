def valid(route, trees):
    return all(tuple(tree) != (0, 0) for tree in trees)
