def crews_up_to(weights, limit):
    crews = 0
    left, right = 0, len(weights) - 1
    while left < right:
        if weights[left] + weights[right] <= limit:
            crews += right - left
            left += 1
        else:
            right -= 1
    return crews


def count_crews(weights, low, high):
    return crews_up_to(weights, high) - crews_up_to(weights, low - 1)
