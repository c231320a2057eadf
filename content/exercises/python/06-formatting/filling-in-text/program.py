laps = 3
time = 7.5
print(f"{laps} laps, then {laps + 1}")
print("{laps} laps")
print(f"{time:.2f}")
print(f"{laps:02}:{time}")
