#include <algorithm>
#include <vector>

void mark_down(std::vector<int> &prices, int cut)
{
    for (int price : prices) {
        price = std::max(price - cut, 1);
    }
}
