import heapq


def standings(rounds, counted):
    kept = []  # negated, so that the worst score that counts is on top
    total = 0
    answers = []
    for score in rounds:
        heapq.heappush(kept, -score)
        total += score
        if len(kept) > counted:
            worst = -heapq.heappop(kept)
            total -= worst
        answers.append(total if len(kept) == counted else -1)
    return answers
