# time: O(n^2)
# space: O(n^2)
def count_evens(nums: list[int]) -> int:
    if not nums:
        return 0
    rest = count_evens(nums[1:])
    if nums[0] % 2 == 0:
        return rest + 1
    return rest
