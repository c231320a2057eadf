#include <utility>
#include <vector>

std::vector<int> stalled_forms(int n, const std::vector<std::pair<int, int>> &rules,
                               const std::vector<int> &in_hand)
{
    std::vector<bool> stamped(n);
    for (int form : in_hand)
        stamped[form] = true;
    std::vector<std::vector<int>> needed_for(n);
    std::vector<int> missing(n);
    for (auto [shown, wanted] : rules) {
        if (!stamped[wanted]) {
            needed_for[shown].push_back(wanted);
            missing[wanted]++;
        }
    }

    std::vector<int> ready;
    for (int form = 0; form < n; form++)
        if (missing[form] == 0)
            ready.push_back(form);
    while (!ready.empty()) {
        int shown = ready.back();
        ready.pop_back();
        for (int wanted : needed_for[shown])
            if (--missing[wanted] == 0)
                ready.push_back(wanted);
    }

    std::vector<int> stalled;
    for (int form = 0; form < n; form++)
        if (missing[form] > 0)
            stalled.push_back(form);
    return stalled;
}
