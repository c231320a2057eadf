# call: find_peak(list(range(n)), 0, n - 1)
# time: O(log n)
# space: O(log n)
def find_peak(heights, left, right):
    if left >= right:
        return left
    mid = (left + right) // 2
    if heights[mid] < heights[mid + 1]:
        return find_peak(heights, mid + 1, right)
    return find_peak(heights, left, mid)
