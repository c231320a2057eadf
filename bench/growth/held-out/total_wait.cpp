// time: O(n log n)
// space: O(n)
#include <algorithm>
#include <vector>

long long totalWait(const std::vector<int> &durations)
{
    std::vector<int> order = durations;
    std::sort(order.begin(), order.end());
    long long elapsed = 0, waited = 0;
    for (int duration : order) {
        waited += elapsed;
        elapsed += duration;
    }
    return waited;
}
