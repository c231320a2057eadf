// time: O(1)
// space: O(1)
#include <vector>

double recentAverage(const std::vector<int> &readings)
{
    int used = 0;
    double total = 0;
    for (int i = (int)readings.size() - 1; i >= 0 && used < 5; i--) {
        total += readings[i];
        used++;
    }
    return used == 0 ? 0 : total / used;
}
