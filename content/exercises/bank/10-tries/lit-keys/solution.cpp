#include <map>
#include <string>
#include <vector>

std::vector<std::string> lit_keys(const std::vector<std::string> &stations,
                                  const std::vector<std::string> &typed)
{
    // Nodes are numbered. Node 0 is a dead end, and node 1 is the root.
    std::vector<std::map<char, int>> links(2);
    for (const std::string &station : stations) {
        int node = 1;
        for (char letter : station) {
            if (!links[node].count(letter)) {
                links[node][letter] = static_cast<int>(links.size());
                links.emplace_back();
            }
            node = links[node][letter];
        }
    }

    std::vector<std::string> answers;
    for (const std::string &text : typed) {
        int node = 1;
        for (char letter : text)
            node = links[node].count(letter) ? links[node][letter] : 0;
        std::string lit;
        for (const auto &link : links[node])
            lit += link.first;
        answers.push_back(lit);
    }
    return answers;
}
