import heapq


def standings(rounds, counted):
    kept = []
    total = 0
    answers = []
    for score in rounds:
        heapq.heappush(kept, -score)
        total += score
        if len(kept) > counted:
            worst = -heapq.heappop(kept)
            total -= worst
        answers.append(total)
    return answers
