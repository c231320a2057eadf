def books_on_offer(books, deals):
    pool = list(range(len(books)))
    answer = []
    for a, b in deals:
        pool = [pool[a] if name == pool[b] else name for name in pool]
        answer.append(sum(books[i] for i in range(len(books)) if pool[i] == pool[a]))
    return answer
