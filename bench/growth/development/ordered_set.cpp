// time: O(n log n)
// space: O(n)
#include <set>
#include <vector>

int distinct(const std::vector<int> &items)
{
    std::set<int> seen;
    for (int item : items)
        seen.insert(item);
    return seen.size();
}
