def hamlets(node, route):
    if node is None:
        return []
    route = route | {id(node)}
    return [(node.value, route)] + hamlets(node.left, route) + hamlets(node.right, route)


def least_walking(valley):
    places = hamlets(valley, set())
    well = max(places, key=lambda place: place[0])[1]
    return sum(people * len(route ^ well) for people, route in places)
