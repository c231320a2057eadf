a, b = 6, 3
print(a & b, a | b, a ^ b)
print(a >> 1, b << 2)
print((a ^ b) ^ b)
