switch = input()
start = int(input())
end = int(input())
now = int(input())

if start <= end:
    is_active = start <= now < end
else:
    is_active = now >= start and now < end

if switch == "on" or (switch == "auto" and is_active):
    print("Lit")
else:
    print("Dark")
