def revision_plan(marks, hours):
    def plans(subject, left):
        if subject == len(marks):
            yield []
            return
        for given in range(min(left + 1, len(marks[subject]))):
            for rest in plans(subject + 1, left - given):
                yield [given] + rest

    def total(plan):
        return sum(marks[subject][given] for subject, given in enumerate(plan))

    return min(plans(0, hours), key=lambda plan: (-total(plan), plan))
