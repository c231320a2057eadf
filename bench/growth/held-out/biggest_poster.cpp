// time: O(n)
// space: O(n)
#include <algorithm>
#include <stack>
#include <vector>

long long biggestPoster(const std::vector<int> &heights)
{
    std::stack<int> rising;
    long long best = 0;
    int count = heights.size();
    for (int i = 0; i <= count; i++) {
        while (!rising.empty() && (i == count || heights[rising.top()] > heights[i])) {
            long long height = heights[rising.top()];
            rising.pop();
            int left = rising.empty() ? 0 : rising.top() + 1;
            best = std::max(best, height * (i - left));
        }
        rising.push(i);
    }
    return best;
}
