def longest_crescendo(volumes):
    # Your code goes here.
    return 0
