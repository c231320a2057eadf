double average_speed(int kilometres, int minutes)
{
    double hours = minutes / 60.0;
    return kilometres / hours;
}
