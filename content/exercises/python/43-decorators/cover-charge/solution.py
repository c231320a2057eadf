COVER = 50


def with_cover(function):
    def wrapper(*args, **kwargs):
        bill = function(*args, **kwargs)
        if bill == 0:
            return 0
        return bill + COVER

    return wrapper


# Leave everything below as it is. Hone uses it to try out your code.
@with_cover
def tea(cups):
    return cups * 150


@with_cover
def soup(bowls, bread=False):
    return bowls * (480 if bread else 400)


def bills(cups, bowls):
    return [tea(cups), soup(bowls), soup(bowls, bread=True)]
