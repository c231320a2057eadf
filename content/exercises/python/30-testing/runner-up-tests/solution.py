def test_runner_up(runner_up):
    assert runner_up([8, 8, 5]) == 5
    assert runner_up([-7, -4, -2]) == -4

    scores = [6, 9, 2]
    assert runner_up(scores) == 6
    assert scores == [6, 9, 2]

    try:
        runner_up([4, 4])
    except ValueError:
        pass
    else:
        raise AssertionError("equal scores have no runner-up")


# Hone uses the code below to try your tests. Leave it as it is.
def run_version(version, scores):
    if version == "a":
        scores.sort()
    top = max(scores)
    lower = [score for score in scores if score < top]
    if version == "b" and len(lower) == 0:
        return top
    best = max(lower)
    if version == "c":
        return lower[-1]
    if version == "d":
        return sorted(scores)[-2]
    return max(best, 0) if version == "e" else best


def try_tests(version):
    try:
        test_runner_up(lambda scores: run_version(version, scores))
    except AssertionError:
        return "failed"
    return "passed"
