day = input()
lengths = int(input())
print(f"{day}: {lengths} lengths ({lengths * 25}m)")
