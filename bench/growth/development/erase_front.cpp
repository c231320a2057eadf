// time: O(n^2)
// space: O(1)
#include <vector>

long drain(std::vector<int> &items)
{
    long total = 0;
    while (!items.empty()) {
        total += items.front();
        items.erase(items.begin());
    }
    return total;
}
