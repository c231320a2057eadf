class ListNode:
    def __init__(self, value, next=None):
        self.value = value
        self.next = next


def about_turn(line):
    dummy = before = ListNode(None, line)
    while before.next is not None:
        tallest = before.next
        while tallest.next is not None and tallest.next.value < before.next.value:
            mover = tallest.next
            tallest.next = mover.next
            mover.next = before.next
            before.next = mover
        before = tallest
    return line
