#include <algorithm>
#include <tuple>
#include <vector>

long long standing_minutes(int minutes, int seats,
                           const std::vector<std::tuple<int, int, int>> &groups)
{
    std::vector<int> change(minutes);
    for (auto [first, length, people] : groups) {
        change[first] += people;
        if (first + length < minutes)
            change[first + length] -= people;
    }

    int aboard = 0;
    long long standing = 0;
    for (int difference : change) {
        aboard += difference;
        standing += std::max(0, aboard - seats);
    }
    return standing;
}
