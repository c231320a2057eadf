int ferry_wait(const int departures[], int departures_count, int now)
{
    int best = 9999;
    for (int i = 0; i < departures_count; i++) {
        int gap = departures[i] - now;
        if (gap >= 0 && gap < best)
            best = gap;
    }
    return best;
}
