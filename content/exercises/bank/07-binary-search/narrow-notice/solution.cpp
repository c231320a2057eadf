#include <algorithm>
#include <numeric>
#include <vector>

static bool fits(const std::vector<int> &words, int lines, int indent, int width)
{
    int lines_used = 1;
    int end = words[0];
    for (std::size_t i = 1; i < words.size(); i++) {
        end += 1 + words[i];
        if (end > width) {
            lines_used++;
            end = indent + words[i];
            if (end > width)
                return false;
        }
    }
    return lines_used <= lines;
}

int narrowest(const std::vector<int> &words, int lines, int indent)
{
    int low = *std::max_element(words.begin(), words.end());
    int high = std::accumulate(words.begin(), words.end(), static_cast<int>(words.size()) - 1);
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (fits(words, lines, indent, middle))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}
