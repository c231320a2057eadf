#include <map>
#include <string>
#include <vector>

using Amounts = std::map<std::string, int>;

Amounts shopping_list(const std::vector<Amounts> &recipes, const Amounts &pantry)
{
    Amounts needed;
    for (const auto &recipe : recipes)
        for (const auto &entry : recipe)
            needed[entry.first] += entry.second;

    Amounts to_buy;
    for (const auto &entry : needed) {
        int owned = pantry.count(entry.first) ? pantry.at(entry.first) : 0;
        if (entry.second > owned)
            to_buy[entry.first] = entry.second - owned;
    }
    return to_buy;
}
