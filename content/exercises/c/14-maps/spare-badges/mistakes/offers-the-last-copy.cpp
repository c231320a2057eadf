#include <map>
#include <set>
#include <vector>

std::map<int, int> offers(const std::vector<int> &mine, const std::vector<int> &theirs)
{
    std::map<int, int> copies;
    for (int badge : mine) {
        copies[badge]++;
    }
    std::set<int> owned(theirs.begin(), theirs.end());

    std::map<int, int> spares;
    for (const auto &[badge, count] : copies) {
        if (count > 1 && owned.count(badge) == 0) {
            spares[badge] = count;
        }
    }
    return spares;
}
