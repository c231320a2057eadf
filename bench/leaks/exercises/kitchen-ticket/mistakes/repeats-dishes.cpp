#include <algorithm>
#include <string>
#include <vector>

std::vector<std::string> kitchen_ticket(const std::vector<std::string> &orders)
{
    std::vector<std::string> result;
    for (size_t i = 0; i < orders.size(); i++) {
        int amount = std::count(orders.begin(), orders.end(), orders[i]);
        std::string line = std::to_string(amount) + " x " + orders[i];
        result.push_back(line);
    }
    return result;
}
