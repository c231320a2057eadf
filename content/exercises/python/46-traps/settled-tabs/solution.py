def pence(pounds):
    return round(pounds * 100)


def drop_settled(tabs):
    for tab in tabs.copy():
        owed, payments = tab
        if sum(pence(payment) for payment in payments) >= pence(owed):
            tabs.remove(tab)
