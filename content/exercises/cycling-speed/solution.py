def average_speed(kilometres, minutes):
    hours = minutes / 60
    return kilometres / hours
