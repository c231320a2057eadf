def longest_crescendo(volumes):
    record = 0
    streak = 0
    previous = -1
    for volume in volumes:
        if volume > previous:
            streak += 1
        else:
            if streak > record:
                record = streak
            streak = 1
        previous = volume
    return record
