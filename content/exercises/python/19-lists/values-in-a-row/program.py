laps = [40, 35, 50]
laps.append(20)
print(laps[1], len(laps))
print(laps[1:3])
longer = laps + [5]
print(longer[-1], laps[-1])
