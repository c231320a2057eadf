speed = int(input())
if speed >= 62:
    word = "gale"
elif speed >= 30:
    word = "windy"
elif speed >= 6:
    word = "breezy"
else:
    word = "calm"
print(word)
