#include <map>
#include <string>
#include <vector>

std::vector<std::string> kitchen_ticket(const std::vector<std::string> &orders)
{
    std::map<std::string, int> tally;
    for (const std::string &order : orders)
        tally[order]++;

    std::vector<std::string> ticket;
    for (const auto &entry : tally)
        ticket.push_back(std::to_string(entry.second) + " x " + entry.first);
    return ticket;
}
