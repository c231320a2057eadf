def add_entry(filename, entry):
    pass


# Leave everything below as it is. Hone uses it to try out your code.
def keep_log(old, entries):
    with open("log.txt", "w", encoding="utf-8") as file:
        for line in old:
            file.write(line + "\n")
    for entry in entries:
        add_entry("log.txt", entry)
    with open("log.txt", encoding="utf-8") as file:
        return file.read()
