void gust(long long heaps[], int heaps_count)
{
    for (int i = heaps_count - 1; i >= 0; i--) {
        long long lifted = heaps[i] / 2;
        heaps[i] -= lifted;
        heaps[i + 1] += lifted;
    }
}
