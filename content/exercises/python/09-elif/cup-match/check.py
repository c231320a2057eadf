def valid(text):
    numbers = [int(line) for line in text.split()]
    return len(numbers) == (4 if numbers[0] == numbers[1] else 2)
