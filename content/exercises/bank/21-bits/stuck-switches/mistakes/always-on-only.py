def never_moved(switches, readings):
    always = readings[0]
    for reading in readings:
        always &= reading
    return [switch for switch in range(switches) if (always >> switch) & 1]
