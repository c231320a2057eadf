int ferry_wait(const int departures[], int departures_count, int now)
{
    /* Your code goes here. */
    return 0;
}
