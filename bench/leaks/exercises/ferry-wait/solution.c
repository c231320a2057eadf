int ferry_wait(const int departures[], int departures_count, int now)
{
    int shortest = 1440;
    for (int i = 0; i < departures_count; i++) {
        int wait = departures[i] - now;
        if (wait < 0)
            wait += 1440;
        if (wait < shortest)
            shortest = wait;
    }
    return shortest;
}
