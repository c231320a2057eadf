class Cloakroom:
    def __init__(self, hooks):
        self.hooks = hooks
        self.hook_of = {}

    def hang(self, owner):
        if owner not in self.hook_of and self.free_hooks() > 0:
            self.hook_of[owner] = len(self.hook_of) + 1
        return self.hook_of.get(owner, 0)

    def collect(self, owner):
        self.hook_of.pop(owner, None)

    def free_hooks(self):
        return self.hooks - len(self.hook_of)
