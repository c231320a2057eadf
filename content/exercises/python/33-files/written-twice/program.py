with open("fruit.txt", "w", encoding="utf-8") as file:
    file.write("plum\n")
with open("fruit.txt", "w", encoding="utf-8") as file:
    file.write("fig\n")
    file.write("pine")
with open("fruit.txt", "a", encoding="utf-8") as file:
    file.write("apple\n")
with open("fruit.txt", encoding="utf-8") as file:
    for line in file:
        print(line.strip())
