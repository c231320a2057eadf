#include <string>
#include <vector>

std::vector<std::string> kitchen_ticket(const std::vector<std::string> &orders)
{
    // Your code goes here.
    return {};
}
