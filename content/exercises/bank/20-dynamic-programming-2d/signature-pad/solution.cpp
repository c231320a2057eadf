#include <algorithm>
#include <cstdlib>
#include <vector>

int signature_gap(const std::vector<int> &stored, const std::vector<int> &fresh)
{
    const int impossible = 1'000'000'000;
    // cost[i][j] is the lowest total with the fingers on readings i and j, counting from 1.
    std::vector<std::vector<int>> cost(stored.size() + 1,
                                       std::vector<int>(fresh.size() + 1, impossible));
    cost[0][0] = 0;
    for (std::size_t i = 1; i <= stored.size(); i++) {
        for (std::size_t j = 1; j <= fresh.size(); j++) {
            int before = std::min({cost[i - 1][j], cost[i][j - 1], cost[i - 1][j - 1]});
            cost[i][j] = before + std::abs(stored[i - 1] - fresh[j - 1]);
        }
    }
    return cost.back().back();
}
