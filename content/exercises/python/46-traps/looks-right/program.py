def note(word, page=[]):
    page.append(word)
    return len(page)


print(note("a"), note("b", []), note("c"))

sizes = [1, 2, 9]
for size in sizes:
    if size < 5:
        sizes.remove(size)
print(sizes)

bells = [lambda: hour for hour in [6, 7]]
print(bells[0]())
