station = input()
station = input()
print("Out:", station + "-" + station)
print("Back:", station + "-" + station)
