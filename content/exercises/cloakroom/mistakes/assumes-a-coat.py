class Cloakroom:
    def __init__(self, hooks):
        self.hooks = hooks
        self.hook_of = {}

    def hang(self, owner):
        if owner in self.hook_of:
            return self.hook_of[owner]
        for hook in range(1, self.hooks + 1):
            if hook not in self.hook_of.values():
                self.hook_of[owner] = hook
                return hook
        return 0

    def collect(self, owner):
        del self.hook_of[owner]

    def free_hooks(self):
        return self.hooks - len(self.hook_of)
