from functools import cache


def certain_places(n, sightings):
    @cache
    def could_lead(left):
        """The runners who come first in some order of these that agrees with the sightings."""
        return [
            runner
            for runner in left
            if not any(a in left and b == runner for a, b in sightings)
            and (len(left) == 1 or could_lead(left - {runner}))
        ]

    read_out = []
    left = frozenset(range(n))
    while len(could_lead(left)) == 1:
        read_out += could_lead(left)
        left -= set(read_out)
    return read_out
