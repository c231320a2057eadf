# call: stair_ways(n, {})
# time: O(n)
# space: O(n)
MOD = 1000000007


def stair_ways(steps, memo):
    if steps < 0:
        return 0
    if steps == 0:
        return 1
    if steps not in memo:
        total = 0
        for jump in (1, 2, 3):
            total += stair_ways(steps - jump, memo)
        memo[steps] = total % MOD
    return memo[steps]
