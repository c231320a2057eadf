tracks = int(input())

# The lengths of the tracks are still to be read. Your code goes here.
