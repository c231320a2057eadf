counts = {}
groups = {}
for word in ["fig", "pear", "fig", "yam"]:
    counts[word] = counts.get(word, 0) + 1
    groups.setdefault(len(word), []).append(word)
print(len(counts), counts["fig"])
print(len(groups), len(groups[3]))
