import heapq


def cheapest(toppings, count):
    prices = sorted(toppings)
    answers = [0]
    heap = [(prices[0], 0)] if prices else []  # (price of a pizza, its last topping)
    while heap and len(answers) < count:
        total, last = heapq.heappop(heap)
        answers.append(total)
        if last + 1 < len(prices):
            extended = total + prices[last + 1]
            heapq.heappush(heap, (extended, last + 1))
            heapq.heappush(heap, (extended - prices[last], last + 1))
    return answers
