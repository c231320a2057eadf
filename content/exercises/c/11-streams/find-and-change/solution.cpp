#include <iostream>
#include <string>

int main()
{
    std::string wanted, replacement, document;
    std::getline(std::cin, wanted);
    std::getline(std::cin, replacement);
    std::getline(std::cin, document);

    std::string result;
    int changes = 0;
    std::size_t done = 0;
    std::size_t match = document.find(wanted);
    while (match != std::string::npos) {
        result += document.substr(done, match - done) + replacement;
        changes++;
        done = match + wanted.size();
        match = document.find(wanted, done);
    }
    std::cout << result << document.substr(done) << "\nChanges: " << changes << "\n";
    return 0;
}
