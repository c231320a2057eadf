#include <vector>

std::vector<long long> times_heard(const std::vector<int> &volumes)
{
    const int count = static_cast<int>(volumes.size());
    std::vector<long long> heard(count);
    std::vector<int> unbeaten;
    // The extra turn stands for the end of the row, which beats everyone.
    for (int singer = 0; singer <= count; singer++) {
        while (!unbeaten.empty() &&
               (singer == count || volumes[unbeaten.back()] < volumes[singer])) {
            int beaten = unbeaten.back();
            unbeaten.pop_back();
            long long starts = unbeaten.empty() ? beaten + 1 : beaten - unbeaten.back();
            heard[beaten] = starts * (singer - beaten);
        }
        unbeaten.push_back(singer);
    }
    return heard;
}
