def doubled(function):
    print("wrapping")
    return lambda size: function(size) * 2


def with_tip(function):
    return lambda size: function(size) + 1


@doubled
@with_tip
def price(size):
    return size * 10


print("open")
print(price(1), price(2))
