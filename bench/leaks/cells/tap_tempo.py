def beats_per_minute(taps):
    """Work out the tempo from the times, in seconds, at which a key was tapped."""
    gaps = []
    # TODO: find the gaps between the taps, and turn their average into a tempo


print(beats_per_minute([0.0, 0.5, 1.0, 1.5]))  # should be 120.0
