def test_charge(charge):
    assert charge(15) == 0
    assert charge(60) == 2
    assert charge(200) == 5


# Hone uses the code below to try your tests. Leave it as it is.
VERSIONS = {
    "right": lambda minutes: 0 if minutes <= 30 else 2 if minutes <= 120 else 5,
    "a": lambda minutes: 0 if minutes < 30 else 2 if minutes <= 120 else 5,
    "b": lambda minutes: 0 if minutes <= 31 else 2 if minutes <= 120 else 5,
    "c": lambda minutes: 0 if minutes <= 30 else 2 if minutes < 120 else 5,
    "d": lambda minutes: 0 if minutes <= 30 else 2 if minutes <= 121 else 5,
    "e": lambda minutes: 0 if minutes <= 30 else 2 if minutes <= 120 else 7,
}


def try_tests(version):
    try:
        test_charge(VERSIONS[version])
    except AssertionError:
        return "failed"
    return "passed"
