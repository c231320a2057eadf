def fold(ribbon):
    slow = fast = ribbon
    while fast is not None and fast.next is not None:
        fast = fast.next.next
        slow = slow.next

    ahead = slow if fast is None else slow.next
    while ahead is not None:
        ahead.value += ribbon.value
        ahead = ahead.next
        ribbon = ribbon.next
    return slow
