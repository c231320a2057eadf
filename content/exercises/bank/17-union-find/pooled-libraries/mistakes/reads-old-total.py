def books_on_offer(books, deals):
    parent = list(range(len(books)))
    stock = list(books)

    def find(library):
        while parent[library] != library:
            parent[library] = parent[parent[library]]
            library = parent[library]
        return library

    on_offer = []
    for a, b in deals:
        first, second = find(a), find(b)
        if first != second:
            parent[first] = second
            stock[second] += stock[first]
        on_offer.append(stock[b])
    return on_offer
