print("Corner bakery")
print("Fresh bread every day")
print("Open from 7 to 3")
