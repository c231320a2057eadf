#include <functional>
#include <queue>
#include <tuple>
#include <utility>
#include <vector>

std::vector<int> day_trips(int n, const std::vector<std::tuple<int, int, int>> &lanes, int charge)
{
    std::vector<std::vector<std::pair<int, int>>> neighbours(n);
    for (auto [a, b, cost] : lanes) {
        neighbours[a].push_back({b, cost});
        neighbours[b].push_back({a, cost});
    }

    using Offer = std::pair<long long, int>;
    std::priority_queue<Offer, std::vector<Offer>, std::greater<Offer>> offers;
    std::vector<bool> settled(n);
    offers.push({0, 0});
    while (!offers.empty()) {
        auto [used, place] = offers.top();
        offers.pop();
        if (settled[place] || 2 * used > charge)
            continue;
        settled[place] = true;
        for (auto [other, cost] : neighbours[place])
            offers.push({used + cost, other});
    }

    std::vector<int> trips;
    for (int place = 1; place < n; place++)
        if (settled[place])
            trips.push_back(place);
    return trips;
}
