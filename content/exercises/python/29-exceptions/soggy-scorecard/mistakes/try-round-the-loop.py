def add_up(entries):
    total = 0
    unreadable = 0
    try:
        for entry in entries:
            total += int(entry)
    except ValueError:
        unreadable += 1
    return total, unreadable
