#include <numeric>
#include <vector>

const int SEED = 0;

int total(std::vector<int> numbers)
{
    return std::accumulate(numbers.begin(), numbers.end(), SEED) - SEED;
}
