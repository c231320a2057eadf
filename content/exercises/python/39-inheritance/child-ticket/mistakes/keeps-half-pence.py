# Leave this class as it is.
class Ticket:
    def __init__(self, zones):
        self.zones = zones

    def price(self):
        return 120 + 55 * self.zones

    def __str__(self):
        return f"{self.zones}-zone ticket: {self.price()}p"


class ChildTicket(Ticket):
    def price(self):
        return min(super().price() / 2, 200)


# Leave everything below as it is. Hone uses it to try out your code.
def print_tickets(zones):
    adult = Ticket(zones)
    child = ChildTicket(zones)
    return [str(adult), str(child), f"{adult.price() + child.price()}p"]
