home = int(input())
away = int(input())

if home > away:
    print("Home wins")
elif away > home:
    print("Away wins")
else:
    home_penalties = int(input())
    away_penalties = int(input())
    if home_penalties > away_penalties:
        print("Home wins on penalties")
    else:
        print("Away wins on penalties")
