sizes = ["9", "10", "8"]
print(" ".join(sorted(sizes)))
print(" ".join(sizes))
sizes.sort(key=lambda size: -int(size))
print(" ".join(sizes))
print(max(sizes, key=len))
