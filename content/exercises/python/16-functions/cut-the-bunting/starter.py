def count_colours(flags: str) -> int:
    pass


def best_cut(flags: str) -> int:
    pass
