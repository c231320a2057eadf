# call: handshakes(n)
# time: O(1)
# space: O(1)
def handshakes(guests):
    if guests < 2:
        return 0
    return guests * (guests - 1) // 2
