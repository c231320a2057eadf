day = input()
lengths = input()
print(f"{day}: {lengths} lengths ({lengths * 25}m)")
