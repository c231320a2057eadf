from itertools import product


def section_sizes(books):
    if not books:
        return []
    best = []
    for cuts in product([False, True], repeat=len(books) - 1):
        sections = [[books[0]]]
        for i, cut in enumerate(cuts):
            if cut:
                sections.append([])
            sections[-1].append(books[i + 1])
        shelf = [book for section in sections for book in sorted(section)]
        if shelf == sorted(books) and len(sections) > len(best):
            best = [len(section) for section in sections]
    return best
