start = input()
end = input()
print("Out:", start + "-" + end)
print("Back:", end + "-" + start)
