home = int(input())
away = int(input())
home_penalties = int(input())
away_penalties = int(input())

if home > away:
    print("Home wins")
elif away > home:
    print("Away wins")
else:
    if home_penalties > away_penalties:
        print("Home wins on penalties")
    elif away_penalties > home_penalties:
        print("Away wins on penalties")
    else:
        print("Replay")
