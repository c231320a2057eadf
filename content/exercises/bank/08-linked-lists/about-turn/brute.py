class ListNode:
    def __init__(self, value, next=None):
        self.value = value
        self.next = next


def about_turn(line):
    squads = []
    while line:
        if squads and line.value < squads[-1][-1]:
            squads[-1].append(line.value)
        else:
            squads.append([line.value])
        line = line.next
    heights = [height for squad in squads for height in reversed(squad)]
    head = None
    for height in reversed(heights):
        head = ListNode(height, head)
    return head
