def count_batches(recipe, pantry):
    # Your code goes here.
    return 0
