import heapq


def standings(rounds, counted):
    kept = []
    total = 0
    answers = []
    for score in rounds:
        if len(kept) == counted:
            worst = -heapq.heappop(kept)
            total -= worst
        heapq.heappush(kept, -score)
        total += score
        answers.append(total if len(kept) == counted else -1)
    return answers
