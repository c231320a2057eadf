def fold(ribbon):
    # The slow walker turns round each link that it crosses.
    behind = None
    slow = fast = ribbon
    while fast is not None and fast.next is not None:
        fast = fast.next.next
        following = slow.next
        slow.next = behind
        behind = slow
        slow = following

    ahead = slow if fast is None else slow.next  # a middle patch has no partner
    while ahead is not None:
        ahead.value += behind.value
        ahead = ahead.next
        behind = behind.next
    return slow
