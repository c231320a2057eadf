def drop_settled(tabs):
    for tab in tabs.copy():
        owed, payments = tab
        if sum(payments) >= owed:
            tabs.remove(tab)
