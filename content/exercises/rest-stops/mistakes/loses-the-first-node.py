class ListNode:
    def __init__(self, value, next=None):
        self.value = value
        self.next = next


def add_rests(route, longest):
    while route is not None:
        if route.value > longest:
            route.next = ListNode(route.value - longest, route.next)
            route.value = longest
        route = route.next
    return route
