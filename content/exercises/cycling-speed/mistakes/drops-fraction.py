def average_speed(kilometres, minutes):
    return kilometres * 60 // minutes
