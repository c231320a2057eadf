class ListNode:
    def __init__(self, value, next=None):
        self.value = value
        self.next = next


def mend(bulbs):
    values = []
    while bulbs:
        values.append(bulbs.value)
        bulbs = bulbs.next
    head = None
    for i in reversed(range(len(values))):
        if values[i] != 0 and (i == 0 or values[i - 1] != 0):
            head = ListNode(values[i], head)
    return head
