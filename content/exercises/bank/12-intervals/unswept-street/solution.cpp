#include <algorithm>
#include <utility>
#include <vector>

std::vector<std::pair<int, int>> unswept(int street, const std::vector<std::pair<int, int>> &sweeps)
{
    std::vector<std::pair<int, int>> sorted = sweeps, gaps;
    std::sort(sorted.begin(), sorted.end());
    int reach = 0; // the furthest that any sweep so far has gone
    for (const auto &sweep : sorted) {
        int start = sweep.first;
        if (start >= street)
            break;
        if (start > reach)
            gaps.push_back({reach, start - reach});
        reach = std::max(reach, start + sweep.second);
    }
    if (reach < street)
        gaps.push_back({reach, street - reach});
    return gaps;
}
