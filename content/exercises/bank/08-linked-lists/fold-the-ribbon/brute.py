class ListNode:
    def __init__(self, value, next=None):
        self.value = value
        self.next = next


def fold(ribbon):
    patches = []
    while ribbon:
        patches.append(ribbon.value)
        ribbon = ribbon.next
    head = None
    while patches:
        thickness = patches.pop(0)
        if patches:
            thickness += patches.pop()
        head = ListNode(thickness, head)
    return head
