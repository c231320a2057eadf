speed = int(input())
if speed >= 62:
    word = "gale"
elif speed >= 6:
    word = "breezy"
elif speed >= 30:
    word = "windy"
else:
    word = "calm"
print(word)
