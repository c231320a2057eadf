# time: O(n)
# space: O(n)
def days_until_warmer(temps: list[int]) -> list[int]:
    answer = [0] * len(temps)
    stack = []
    for today, temp in enumerate(temps):
        while stack and temps[stack[-1]] < temp:
            earlier = stack.pop()
            answer[earlier] = today - earlier
        stack.append(today)
    return answer
