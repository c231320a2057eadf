// time: O(log n)
// space: O(log n)
#include <algorithm>
#include <vector>

std::vector<int> binaryDigits(int n)
{
    std::vector<int> digits;
    do {
        digits.push_back(n % 2);
        n /= 2;
    } while (n > 0);
    std::reverse(digits.begin(), digits.end());
    return digits;
}
