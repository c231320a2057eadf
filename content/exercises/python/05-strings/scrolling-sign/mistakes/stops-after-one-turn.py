message = input()
seconds = int(input())

moved = seconds
shown = message[moved:] + message[:moved]
print(shown)
print(shown[::-1])
