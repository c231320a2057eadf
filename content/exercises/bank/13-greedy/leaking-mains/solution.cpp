#include <algorithm>
#include <utility>
#include <vector>

long long least_loss(const std::vector<std::pair<int, int>> &leaks)
{
    auto order = leaks;
    std::sort(order.begin(), order.end(),
              [](auto a, auto b) { return a.first * b.second < b.first * a.second; });

    long long clock = 0;
    long long lost = 0;
    for (auto [minutes, rate] : order) {
        clock += minutes;
        lost += clock * rate;
    }
    return lost;
}
