rows = int(input())
columns = int(input())
sticker = int(input())

per_page = rows * columns
earlier = sticker - 1
earlier_on_page = earlier % per_page

page = earlier // per_page + 1
row = earlier_on_page // columns + 1
column = earlier_on_page % columns + 1
print("Page", page, "row", row, "column", column)
