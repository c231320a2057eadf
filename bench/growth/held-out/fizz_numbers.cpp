// call: fizzNumbers(n)
// time: O(n)
// space: O(n)
#include <vector>

std::vector<int> fizzNumbers(int limit)
{
    std::vector<int> found;
    for (int i = 1; i <= limit; i++) {
        if (i % 3 == 0 || i % 5 == 0)
            found.push_back(i);
    }
    return found;
}
