int beaten_by_last(const int jumps[], int jumps_count)
{
    int beaten = 0;
    for (int i = 0; i < jumps_count; i++) {
        if (jumps[i] <= jumps[jumps_count - 1]) {
            beaten++;
        }
    }
    return beaten;
}
