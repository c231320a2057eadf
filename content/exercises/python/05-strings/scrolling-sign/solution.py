message = input()
seconds = int(input())

moved = seconds % len(message)
shown = message[moved:] + message[:moved]
print(shown)
print(shown[::-1])
