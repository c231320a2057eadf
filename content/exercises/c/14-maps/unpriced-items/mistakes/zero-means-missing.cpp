#include <map>
#include <string>
#include <vector>

int basket_cost(std::map<std::string, int> prices, const std::vector<std::string> &basket)
{
    int total = 0;
    for (const std::string &item : basket) {
        if (prices[item] == 0) {
            return -1;
        }
        total += prices.at(item);
    }
    return total;
}
