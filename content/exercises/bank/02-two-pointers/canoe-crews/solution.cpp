#include <vector>

static long long crews_up_to(const std::vector<int> &weights, int limit)
{
    long long crews = 0;
    int left = 0;
    int right = static_cast<int>(weights.size()) - 1;
    while (left < right) {
        if (weights[left] + weights[right] <= limit) {
            crews += right - left;
            left++;
        } else {
            right--;
        }
    }
    return crews;
}

long long count_crews(const std::vector<int> &weights, int low, int high)
{
    return crews_up_to(weights, high) - crews_up_to(weights, low - 1);
}
