def sharing_flats(flats, excused):
    sharing = flats
    for flat in excused:
        if flat in sharing:
            sharing.remove(flat)
    return sharing


def shares(pounds, sharing):
    each = pounds // len(sharing)
    left_over = pounds % len(sharing)
    owed = {}
    for place, flat in enumerate(sharing):
        owed[flat] = each + 1 if place < left_over else each
    return owed


def balances(count, bills):
    flats = list(range(1, count + 1))
    balance = {flat: 0 for flat in flats}
    for payer, pounds, excused in bills:
        sharing = sharing_flats(flats, excused)
        if len(sharing) == 0:
            continue
        balance[payer] += pounds
        for flat, share in shares(pounds, sharing).items():
            balance[flat] -= share
    return balance
