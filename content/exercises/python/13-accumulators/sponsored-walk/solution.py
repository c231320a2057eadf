sponsors = int(input())

raised = 0
cards = 0
for _ in range(sponsors):
    gift = int(input())
    raised += gift
    if gift >= 20:
        cards += 1
print("Raised:", raised)
print("Cards:", cards)
