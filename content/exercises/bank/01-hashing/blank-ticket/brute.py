def longest_run(tickets):
    best = 1
    # A run of two or more starts on a numbered ticket, or on the blank just below one.
    for ticket in tickets:
        for start in (ticket - 1, ticket):
            number = start
            blanks = 1
            while number in tickets or blanks > 0:
                if number not in tickets:
                    blanks -= 1
                number += 1
            best = max(best, number - start)
    return best
