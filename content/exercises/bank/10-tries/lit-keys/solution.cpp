#include <array>
#include <string>
#include <vector>

std::vector<std::string> lit_keys(const std::vector<std::string> &stations,
                                  const std::vector<std::string> &typed)
{
    // Nodes are numbered. Node 0 is a dead end, and node 1 is the root.
    std::vector<std::array<int, 26>> links(2);
    for (const std::string &station : stations) {
        int node = 1;
        for (char letter : station) {
            if (!links[node][letter - 'a']) {
                links[node][letter - 'a'] = static_cast<int>(links.size());
                links.emplace_back();
            }
            node = links[node][letter - 'a'];
        }
    }

    std::vector<std::string> answers;
    for (const std::string &text : typed) {
        int node = 1;
        for (char letter : text)
            node = links[node][letter - 'a'];
        std::string lit;
        for (char letter = 'a'; node && letter <= 'z'; letter++)
            if (links[node][letter - 'a'])
                lit += letter;
        answers.push_back(lit);
    }
    return answers;
}
