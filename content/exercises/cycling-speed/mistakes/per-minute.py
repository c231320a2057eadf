def average_speed(kilometres, minutes):
    return kilometres / minutes
