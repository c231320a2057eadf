def section_sizes(books):
    sections = []  # the highest number and the size of each
    for book in books:
        highest, size = book, 1
        if sections and sections[-1][0] > book:
            other_highest, other_size = sections.pop()
            highest = max(highest, other_highest)
            size += other_size
        sections.append((highest, size))
    return [size for _, size in sections]
