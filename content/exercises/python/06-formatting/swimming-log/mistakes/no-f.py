day = input()
lengths = int(input())
print("{day}: {lengths} lengths ({lengths * 25}m)")
