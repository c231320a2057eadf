// call: typoDistance(std::string(n, 'a'), std::string(n, 'b'))
// time: O(n^2)
// space: O(n^2)
#include <algorithm>
#include <string>
#include <vector>

int typoDistance(const std::string &typed, const std::string &wanted)
{
    int rows = typed.size(), cols = wanted.size();
    std::vector<std::vector<int>> d(rows + 1, std::vector<int>(cols + 1));
    for (int i = 0; i <= rows; i++)
        d[i][0] = i;
    for (int j = 0; j <= cols; j++)
        d[0][j] = j;
    for (int i = 1; i <= rows; i++) {
        for (int j = 1; j <= cols; j++) {
            int change = typed[i - 1] == wanted[j - 1] ? 0 : 1;
            d[i][j] = std::min({d[i - 1][j] + 1, d[i][j - 1] + 1, d[i - 1][j - 1] + change});
        }
    }
    return d[rows][cols];
}
