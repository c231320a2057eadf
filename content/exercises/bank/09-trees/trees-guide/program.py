class TreeNode:
    def __init__(self, value, left=None, right=None):
        self.value = value
        self.left = left
        self.right = right


def total(node, depth):
    if node is None:
        return 0
    below = total(node.left, depth + 1) + total(node.right, depth + 1)
    print(depth, below + node.value)
    return below + node.value


total(TreeNode(1, TreeNode(2, None, TreeNode(4)), TreeNode(3)), 0)
