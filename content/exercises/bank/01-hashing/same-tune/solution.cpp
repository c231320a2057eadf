#include <map>
#include <vector>

long long count_matches(const std::vector<std::vector<int>> &tunes)
{
    std::map<std::vector<int>, int> counts;
    long long pairs = 0;
    for (const std::vector<int> &tune : tunes) {
        std::vector<int> shape = tune;
        for (int &note : shape)
            note -= tune[0];
        pairs += counts[shape]++;
    }
    return pairs;
}
