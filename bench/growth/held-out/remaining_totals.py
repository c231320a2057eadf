# time: O(n^2)
# space: O(n)
def remaining_totals(payments: list[int]) -> list[int]:
    totals = []
    running = 0
    for payment in reversed(payments):
        running += payment
        totals.insert(0, running)
    return totals
