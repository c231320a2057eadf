def count_runs(hill, effort):
    def runs(marker):
        if not marker:
            return []
        if not marker.left and not marker.right:
            return [[marker.value]]
        return [[marker.value] + rest for rest in runs(marker.left) + runs(marker.right)]

    count = 0
    for run in runs(hill):
        if sum(max(0, run[i + 1] - run[i]) for i in range(len(run) - 1)) <= effort:
            count += 1
    return count
