#include <numeric>
#include <utility>
#include <vector>

static int find(std::vector<int> &parent, int library)
{
    while (parent[library] != library) {
        parent[library] = parent[parent[library]];
        library = parent[library];
    }
    return library;
}

std::vector<long long> books_on_offer(const std::vector<int> &books,
                                      const std::vector<std::pair<int, int>> &deals)
{
    std::vector<int> parent(books.size());
    std::iota(parent.begin(), parent.end(), 0);
    std::vector<long long> stock(books.begin(), books.end()); // up to date only for leaders

    std::vector<long long> on_offer;
    for (auto [a, b] : deals) {
        int first = find(parent, a);
        int second = find(parent, b);
        if (first != second) {
            parent[first] = second;
            stock[second] += stock[first];
        }
        on_offer.push_back(stock[second]);
    }
    return on_offer;
}
