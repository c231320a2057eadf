# call: flatten_rows([[i, i + 1] for i in range(n)])
# time: O(n^2)
# space: O(n)
def flatten_rows(rows):
    flat = []
    for row in rows:
        flat = flat + row
    return flat
