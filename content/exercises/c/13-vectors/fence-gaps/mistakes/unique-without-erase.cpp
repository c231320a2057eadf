#include <algorithm>
#include <vector>

std::vector<int> gaps(std::vector<int> posts)
{
    std::sort(posts.begin(), posts.end());
    std::unique(posts.begin(), posts.end());
    std::vector<int> distances;
    for (std::size_t i = 0; i + 1 < posts.size(); i++) {
        distances.push_back(posts[i + 1] - posts[i]);
    }
    return distances;
}
