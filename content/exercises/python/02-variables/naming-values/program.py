boxes = 2
pens = boxes * 10
boxes = boxes + 1
print(boxes, pens)

colour = "blue"
print("colour", colour + "bell")
