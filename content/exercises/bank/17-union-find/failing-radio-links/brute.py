def largest_networks(n, links):
    answer = []
    for broken in range(1, len(links) + 1):
        network = list(range(n))
        for a, b in links[broken:]:
            network = [network[a] if name == network[b] else name for name in network]
        answer.append(max(network.count(name) for name in network))
    return answer
