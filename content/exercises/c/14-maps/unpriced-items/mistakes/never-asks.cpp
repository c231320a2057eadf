#include <map>
#include <string>
#include <vector>

int basket_cost(const std::map<std::string, int> &prices, const std::vector<std::string> &basket)
{
    int total = 0;
    for (const std::string &item : basket) {
        total += prices.at(item);
    }
    return total;
}
