from itertools import combinations


def lowest_price(digits, strikes):
    best = ""
    for kept in combinations(digits, len(digits) - strikes):
        price = "".join(kept)
        # All prices have the same length, so they compare as texts as they do as numbers.
        if price[0] != "0" and (best == "" or price < best):
            best = price
    return best
