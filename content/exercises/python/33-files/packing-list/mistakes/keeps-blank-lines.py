def read_items(filename):
    items = []
    with open(filename, encoding="utf-8") as file:
        for line in file:
            item = line.strip()
            if line != "":
                items.append(item)
    return items
