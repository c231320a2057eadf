void gust(long long heaps[], int heaps_count)
{
    long long arriving = 0;
    for (int i = 0; i < heaps_count; i++) {
        long long lifted = heaps[i] / 2;
        heaps[i] += arriving - lifted;
        arriving = lifted;
    }
}
