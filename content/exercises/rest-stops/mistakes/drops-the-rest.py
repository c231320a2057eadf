class ListNode:
    def __init__(self, value, next=None):
        self.value = value
        self.next = next


def add_rests(route, longest):
    leg = route
    while leg is not None:
        if leg.value > longest:
            leg.next = ListNode(leg.value - longest)
            leg.value = longest
        leg = leg.next
    return route
