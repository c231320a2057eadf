// time: O(n)
// space: O(1)
#include <cctype>
#include <string>

int countWords(const std::string &text)
{
    int words = 0;
    bool inside = false;
    for (unsigned char c : text) {
        if (std::isspace(c)) {
            inside = false;
        } else if (!inside) {
            inside = true;
            words++;
        }
    }
    return words;
}
