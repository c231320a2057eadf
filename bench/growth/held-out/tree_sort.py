# time: O(n^2)
# space: O(n)
class Node:
    def __init__(self, key):
        self.key = key
        self.left = None
        self.right = None


def add(root, key):
    if root is None:
        return Node(key)
    node = root
    while True:
        if key < node.key:
            if node.left is None:
                node.left = Node(key)
                return root
            node = node.left
        else:
            if node.right is None:
                node.right = Node(key)
                return root
            node = node.right


def tree_sort(keys: list[int]) -> list[int]:
    root = None
    for key in keys:
        root = add(root, key)
    result = []
    stack = []
    node = root
    while stack or node:
        while node:
            stack.append(node)
            node = node.left
        node = stack.pop()
        result.append(node.key)
        node = node.right
    return result
