# call: middle_mark(list(range(n)))
# time: O(1)
# space: O(1)
def middle_mark(marks):
    if not marks:
        return None
    mid = len(marks) // 2
    if len(marks) % 2 == 1:
        return marks[mid]
    return (marks[mid - 1] + marks[mid]) / 2
