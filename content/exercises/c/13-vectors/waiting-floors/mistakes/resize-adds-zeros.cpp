#include <algorithm>
#include <vector>

int floors_apart(int a, int b)
{
    return std::max(a, b) - std::min(a, b);
}

std::vector<int> nearest_calls(std::vector<int> calls, int here, int places)
{
    std::sort(calls.begin(), calls.end(), [here](int a, int b) {
        if (floors_apart(a, here) != floors_apart(b, here)) {
            return floors_apart(a, here) < floors_apart(b, here);
        }
        return a > b;
    });
    calls.erase(std::unique(calls.begin(), calls.end()), calls.end());

    std::vector<int> shown;
    for (int call : calls) {
        if (call != here) {
            shown.push_back(call);
        }
    }
    shown.resize(places);
    return shown;
}
