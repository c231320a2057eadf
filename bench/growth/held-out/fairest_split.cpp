// call: fairestSplit(std::vector<int>(n, 3), 0, 0)
// time: O(2^n)
// space: O(n)
#include <algorithm>
#include <cstdlib>
#include <vector>

int fairestSplit(const std::vector<int> &weights, int index, int difference)
{
    if (index == (int)weights.size())
        return std::abs(difference);
    int left = fairestSplit(weights, index + 1, difference + weights[index]);
    int right = fairestSplit(weights, index + 1, difference - weights[index]);
    return std::min(left, right);
}
