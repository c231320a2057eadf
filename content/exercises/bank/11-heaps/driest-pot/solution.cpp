#include <functional>
#include <queue>
#include <utility>
#include <vector>

std::vector<int> water(const std::vector<int> &pots, const std::vector<int> &jugs)
{
    using Pot = std::pair<int, int>; // level, index
    std::priority_queue<Pot, std::vector<Pot>, std::greater<Pot>> heap;
    for (int index = 0; index < static_cast<int>(pots.size()); index++)
        heap.push({pots[index], index});

    std::vector<int> levels = pots;
    for (int jug : jugs) {
        int index = heap.top().second;
        heap.pop();
        levels[index] += jug;
        heap.push({levels[index], index});
    }
    return levels;
}
