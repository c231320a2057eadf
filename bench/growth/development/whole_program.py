# call: [n, range(n)]
# time: O(n^2)
# space: O(n)
count = int(input())
numbers = [int(word) for word in input().split()]
print(max(numbers.count(number) for number in numbers))
