#include <utility>
#include <vector>

std::vector<int> dry_taps(int n, const std::vector<std::pair<int, int>> &pipes,
                          const std::vector<int> &shut)
{
    std::vector<std::vector<int>> feeds(n);
    for (auto [source, target] : pipes)
        feeds[source].push_back(target);
    std::vector<bool> closed(n), wet(n);
    for (int junction : shut)
        closed[junction] = true;

    std::vector<int> stack;
    if (!closed[0]) {
        wet[0] = true;
        stack.push_back(0);
    }
    while (!stack.empty()) {
        int source = stack.back();
        stack.pop_back();
        for (int junction : feeds[source]) {
            if (!wet[junction] && !closed[junction]) {
                wet[junction] = true;
                stack.push_back(junction);
            }
        }
    }

    std::vector<int> dry;
    for (int junction = 0; junction < n; junction++)
        if (!wet[junction] && !closed[junction])
            dry.push_back(junction);
    return dry;
}
