class ListNode:
    def __init__(self, value, next=None):
        self.value = value
        self.next = next


head = ListNode(1, ListNode(2, ListNode(3, ListNode(4))))
first = head.next
second = first.next
first.next = second.next
second.next = head
head = second
while head is not None:
    print(head.value)
    head = head.next
