// call: busiestMoment(n)
// time: O(n log n)
// space: O(n)
#include <algorithm>
#include <map>

int busiestMoment(int visitors)
{
    std::map<long long, int> change;
    for (int i = 0; i < visitors; i++) {
        long long arrives = 3LL * i;
        change[arrives]++;
        change[arrives + 10 + i % 7]--;
    }
    int inside = 0, most = 0;
    for (const auto &entry : change) {
        inside += entry.second;
        most = std::max(most, inside);
    }
    return most;
}
