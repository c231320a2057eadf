// time: O(n^2)
// space: O(n)
#include <vector>

bool isValley(std::vector<int> heights, int i)
{
    return heights.at(i) < heights.at(i - 1) && heights.at(i) < heights.at(i + 1);
}

int countValleys(const std::vector<int> &heights)
{
    int valleys = 0;
    for (int i = 1; i + 1 < (int)heights.size(); i++) {
        if (isValley(heights, i))
            valleys++;
    }
    return valleys;
}
