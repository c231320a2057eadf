def average_speed(kilometres, minutes):
    return float(kilometres * 60 // minutes)
