#include <vector>

int count_layouts(int wall, const std::vector<int> &lengths, const std::vector<int> &sockets)
{
    std::vector<bool> no_joint(wall + 1);
    for (int socket : sockets)
        no_joint[socket] = true;

    std::vector<int> ways(wall + 1); // layouts that end exactly at each distance
    ways[0] = 1;
    for (int end = 1; end <= wall; end++) {
        if (no_joint[end])
            continue;
        for (int length : lengths)
            if (length <= end)
                ways[end] = (ways[end] + ways[end - length]) % 1'000'000'007;
    }
    return ways[wall];
}
