#include <algorithm>

long long lowest_reading(int slots, long long pegs)
{
    long long wheel = (1LL << slots) - 1; // a mask of all the slots
    long long lowest = pegs;
    for (int click = 0; click < slots; click++) {
        pegs = ((pegs << 1) & wheel) | (pegs >> (slots - 1));
        lowest = std::min(lowest, pegs);
    }
    return lowest;
}
