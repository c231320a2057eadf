def add_up(entries):
    total = 0
    unreadable = 0
    for entry in entries:
        try:
            total += int(entry)
        except ValueError:
            unreadable += 1
    return total, unreadable
