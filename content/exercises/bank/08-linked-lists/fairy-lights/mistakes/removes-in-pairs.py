class ListNode:
    def __init__(self, value, next=None):
        self.value = value
        self.next = next


def mend(bulbs):
    dummy = kept = ListNode(None, bulbs)
    scorched = False
    while kept.next is not None:
        bulb = kept.next
        if scorched or bulb.value == 0:
            kept.next = bulb.next
        else:
            kept = bulb
        scorched = not scorched and bulb.value == 0
    return dummy.next
