// call: bracketWays(n)
// time: O(n^2)
// space: O(n)
#include <vector>

long long bracketWays(int pairs)
{
    const long long MOD = 1000000007;
    std::vector<long long> ways(pairs + 1, 0);
    ways[0] = 1;
    for (int total = 1; total <= pairs; total++) {
        for (int inner = 0; inner < total; inner++) {
            ways[total] = (ways[total] + ways[inner] * ways[total - 1 - inner]) % MOD;
        }
    }
    return ways[pairs];
}
