int ferry_wait(const int departures[], int departures_count, int now)
{
    for (int i = 0; i < departures_count; i++) {
        if (departures[i] >= now)
            return departures[i] - now;
    }
    return 1440 - now + departures[0];
}
