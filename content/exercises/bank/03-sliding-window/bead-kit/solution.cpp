#include <array>
#include <string>

long long count_pieces(const std::string &beads, const std::string &kit)
{
    std::array<int, 26> wanted{}; // below 0 when the window has beads to spare
    for (char bead : kit)
        wanted[bead - 'a']++;

    int missing = static_cast<int>(kit.size());
    int left = 0;
    long long pieces = 0;
    for (char bead : beads) {
        if (wanted[bead - 'a']-- > 0)
            missing--;
        while (missing == 0) {
            if (++wanted[beads[left] - 'a'] > 0)
                missing++;
            left++;
        }
        pieces += left; // every start before left gives a full kit
    }
    return pieces;
}
