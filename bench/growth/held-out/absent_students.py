# call: absent_students(list(range(n)), list(range(0, 2 * n, 2)))
# time: O(n^2)
# space: O(n)
def absent_students(enrolled, attended):
    return [student for student in enrolled if student not in attended]
