def add_entry(filename, entry):
    last_number = 0
    with open(filename, encoding="utf-8") as file:
        for line in file:
            last_number = int(line.split(".")[0])
    with open(filename, "a", encoding="utf-8") as file:
        file.write(f"{last_number + 1}. {entry}\n")


# Leave everything below as it is. Hone uses it to try out your code.
def keep_log(old, entries):
    with open("log.txt", "w", encoding="utf-8") as file:
        for line in old:
            file.write(line + "\n")
    for entry in entries:
        add_entry("log.txt", entry)
    with open("log.txt", encoding="utf-8") as file:
        return file.read()
