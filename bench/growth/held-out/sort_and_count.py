# time: O(n log n)
# space: O(n)
def combine(left, right):
    merged = []
    i = j = crossed = 0
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            crossed += len(left) - i
            j += 1
    return merged + left[i:] + right[j:], crossed


def sort_and_count(nums: list[int]) -> tuple[list[int], int]:
    if len(nums) < 2:
        return nums, 0
    half = len(nums) // 2
    left, a = sort_and_count(nums[:half])
    right, b = sort_and_count(nums[half:])
    merged, c = combine(left, right)
    return merged, a + b + c
