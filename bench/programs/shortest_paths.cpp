#include <bits/stdc++.h>
using namespace std;

const int SEED = 0;

int main()
{
    unordered_map<string, vector<pair<string, int>>> roads;
    for (int town = 0; town < 50; town++)
        for (int step : {1, 7})
            roads[to_string(town)].push_back({to_string((town + step) % 50), (town + SEED) % 9});

    using Stop = pair<int, string>;
    priority_queue<Stop, vector<Stop>, greater<Stop>> frontier;
    map<string, int> distance;
    frontier.push({0, "0"});
    while (!frontier.empty()) {
        Stop nearest = frontier.top();
        frontier.pop();
        if (distance.insert({nearest.second, nearest.first}).second)
            for (auto &road : roads[nearest.second])
                frontier.push({nearest.first + road.second, road.first});
    }

    vector<pair<string, int>> towns(distance.begin(), distance.end());
    stable_sort(towns.begin(), towns.end(), [](auto &a, auto &b) { return a.second > b.second; });
    set<int> lengths;
    for (auto &town : towns)
        lengths.insert(town.second);
    cout << towns[0].first << " " << lengths.size() << "\n";
}
