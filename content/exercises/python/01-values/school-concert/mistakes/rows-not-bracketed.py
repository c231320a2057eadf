print("Chairs:", 17 + 6 * 24)
print("Tickets:", 17 + 6 * 24 - 35)
print("Money:", (17 + 6 * 24 - 35) * 8)
