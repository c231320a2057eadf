def dive_score(marks):
    if len(marks) == 0:
        return 0.0
    if len(marks) <= 2:
        return sum(marks) / len(marks)
    kept = sum(marks) - max(marks) - min(marks)
    return kept / len(marks)
