def test_charge(charge):
    assert charge(30) == 0
    assert charge(120) == 2
    assert charge(200) == 5


# Hone uses the code below to try your tests. Leave it as it is.
VERSIONS = {
    "right": (30, 120, 5),
    "a": (29, 120, 5),
    "b": (31, 120, 5),
    "c": (30, 119, 5),
    "d": (30, 121, 5),
    "e": (30, 120, 7),
}


def run_version(version, minutes):
    last_free, last_cheap, top_price = VERSIONS[version]
    if minutes <= last_free:
        return 0
    return 2 if minutes <= last_cheap else top_price


def try_tests(version):
    try:
        test_charge(lambda minutes: run_version(version, minutes))
    except AssertionError:
        return "failed"
    return "passed"
