"""Programs that are worth stepping through, and the stepper's part of the page."""

from playwright.sync_api import Locator, Page, expect

ALIASED = """\
scores = [3, 1, 4]
same = scores
copy = scores[:]
same.append(9)
print(scores)
print(copy)
"""

REVERSAL = """\
class Node:
    def __init__(self, value, next=None):
        self.value = value
        self.next = next

def reverse(head):
    prev = None
    cur = head
    while cur:
        ahead = cur.next
        cur.next = prev
        prev = cur
        cur = ahead
    return prev

first = Node(1, Node(2, Node(3, Node(4))))
first = reverse(first)
print(first.value)
"""

TREE_WALK = """\
class Tree:
    def __init__(self, key, left=None, right=None):
        self.key = key
        self.left = left
        self.right = right

def total(node):
    if node is None:
        return 0
    smaller = total(node.left)
    print(node.key)
    larger = total(node.right)
    return smaller + node.key + larger

root = Tree(4, Tree(2, Tree(1), Tree(3)), Tree(6, None, Tree(7)))
print("total", total(root))
"""

TWO_POINTERS = """\
heights = [1, 3, 4, 6, 8, 11]
left = 0
right = len(heights) - 1
while heights[left] + heights[right] != 10:
    if heights[left] + heights[right] < 10:
        left += 1
    else:
        right -= 1
print(left, right)
"""

USE_AFTER_FREE = """\
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int *scores = malloc(3 * sizeof(int));
    scores[0] = 7;
    scores[1] = 8;
    scores[2] = 9;
    int *best = &scores[2];
    free(scores);
    printf("%d\\n", *best);
    return 0;
}
"""


class StepperView:
    def __init__(self, page: Page):
        self.page = page
        self.frame = page.get_by_role("dialog", name="Step through")
        self.narration = self.frame.locator(".narration")
        self.memory = self.frame.get_by_role("region", name="Memory")
        self.code = self.frame.get_by_role("region", name="Code")
        self.line = self.code.locator("[aria-current] .source-number")
        self.output = self.frame.get_by_role("region", name="Output so far")
        self.calls = self.frame.get_by_role("region", name="Call tree")
        self.loop = self.frame.get_by_role("region", name="Loop table")
        self.slider = self.frame.get_by_role("slider", name="Step")

    def button(self, name: str) -> Locator:
        return self.frame.get_by_role("button", name=name, exact=True)

    def box(self, label: str) -> Locator:
        return self.memory.get_by_role("group", name=label, exact=True)

    def variable(self, name: str) -> Locator:
        """Of the running call."""
        named = self.page.get_by_role("button", name=name, exact=True)
        return self.memory.locator(".running li", has=named)

    def press(self, *keys: str) -> None:
        expect(self.slider).to_be_visible()
        for key in keys:
            self.page.keyboard.press(key)

    def go_to_line(self, number: int, times: int = 1) -> None:
        for _ in range(times):
            self.code.get_by_role("listitem").nth(number - 1).click()
        expect(self.line).to_have_text(str(number))

    def places(self, title: str) -> dict[str, tuple[float, float]]:
        """Where the boxes with this title are, by the first plain value in each."""
        found = self.memory.locator(f".box.object[aria-label^='{title} ']").evaluate_all(
            """boxes => boxes.map((box) => [
                box.querySelector(".value .slot-value").textContent, box.offsetLeft, box.offsetTop,
            ])"""
        )
        return {value: (x, y) for value, x, y in found}
