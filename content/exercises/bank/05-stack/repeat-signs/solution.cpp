#include <string>
#include <vector>

int count_beats(const std::string &score)
{
    const long long modulus = 1'000'000'007;
    std::vector<long long> outside; // for each open passage, the beats before it
    long long beats = 0;
    for (char sign : score) {
        if (sign == 'o') {
            beats++;
        } else if (sign == '[') {
            outside.push_back(beats);
            beats = 0;
        } else {
            beats = beats * (sign - '0') % modulus;
            if (!outside.empty()) {
                beats += outside.back();
                outside.pop_back();
            }
        }
    }
    for (long long waiting : outside)
        beats += waiting;
    return static_cast<int>(beats % modulus);
}
