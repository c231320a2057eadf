def make_index(pages):
    index = {}
    for number, page in enumerate(pages, 1):
        for ingredient in page.split():
            numbers = index.get(ingredient, [])
            if number not in numbers:
                numbers.append(number)
    return index
