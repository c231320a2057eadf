# call: run_printer(n)
# time: O(n)
# space: O(n)
class Queue:
    def __init__(self):
        self.inbox = []
        self.outbox = []

    def put(self, item):
        self.inbox.append(item)

    def get(self):
        if not self.outbox:
            while self.inbox:
                self.outbox.append(self.inbox.pop())
        return self.outbox.pop()

    def empty(self):
        return not self.inbox and not self.outbox


def run_printer(jobs):
    waiting = Queue()
    printed = []
    for job in range(jobs):
        waiting.put(job)
        if job % 3 == 2:
            printed.append(waiting.get())
    while not waiting.empty():
        printed.append(waiting.get())
    return printed
