def read_items(filename):
    with open(filename, encoding="utf-8") as file:
        return file.read().split()
