def test_runner_up(runner_up):
    assert runner_up([3, 5, 8]) == 5
    # Add your tests here.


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
