// call: roundRobin(std::vector<int>(n, 5), 2)
// time: O(n^2)
// space: O(n)
#include <vector>

int roundRobin(const std::vector<int> &jobs, int slice)
{
    std::vector<int> ready = jobs;
    int turns = 0;
    while (!ready.empty()) {
        int left = ready.front() - slice;
        ready.erase(ready.begin());
        if (left > 0)
            ready.push_back(left);
        turns++;
    }
    return turns;
}
