import json

shelves = {1: ("jam", "tea"), 2: None}
saved = json.loads(json.dumps(shelves))
print(1 in saved, "1" in saved)
for value in saved.values():
    print(value)
