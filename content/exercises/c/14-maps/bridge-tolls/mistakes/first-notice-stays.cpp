#include <map>
#include <utility>
#include <vector>

std::vector<int> tolls_on(const std::vector<std::pair<int, int>> &notices,
                          const std::vector<int> &days)
{
    std::map<int, int> toll_from;
    for (const auto &[day, toll] : notices) {
        toll_from.insert({day, toll});
    }

    std::vector<int> tolls;
    for (int day : days) {
        auto notice = toll_from.upper_bound(day);
        if (notice == toll_from.begin()) {
            tolls.push_back(0);
        } else {
            --notice;
            tolls.push_back(notice->second);
        }
    }
    return tolls;
}
