def secrets_found(plan):
    def values(node):
        return [node.value] + values(node.left) + values(node.right) if node else []

    def finds(secret):
        node = plan
        while node:
            if node.value == secret:
                return True
            node = node.left if secret < node.value else node.right
        return False

    return [secret for secret in sorted(set(values(plan))) if finds(secret)]
