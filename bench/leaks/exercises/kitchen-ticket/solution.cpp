#include <map>
#include <string>
#include <vector>

std::vector<std::string> kitchen_ticket(const std::vector<std::string> &orders)
{
    std::map<std::string, int> counts;
    std::vector<std::string> dishes;
    for (const std::string &dish : orders) {
        if (counts[dish] == 0)
            dishes.push_back(dish);
        counts[dish]++;
    }

    std::vector<std::string> lines;
    for (const std::string &dish : dishes)
        lines.push_back(std::to_string(counts[dish]) + " x " + dish);
    return lines;
}
