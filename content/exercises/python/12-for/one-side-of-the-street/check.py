def valid(text):
    first, last = map(int, text.split())
    return first <= last and first % 2 == last % 2
