// time: O(n)
// space: O(n)
#include <vector>

std::vector<int> squares(int n)
{
    std::vector<int> made;
    for (int i = 0; i < n; i++)
        made.push_back(i * i);
    return made;
}
