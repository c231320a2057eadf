def count_layouts(wall, lengths, sockets):
    def layouts(filled):
        if filled == wall:
            return 1
        if filled > wall or filled in sockets:
            return 0
        return sum(layouts(filled + length) for length in lengths)

    return layouts(0) % 1_000_000_007
