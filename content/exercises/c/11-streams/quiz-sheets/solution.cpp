#include <iostream>
#include <sstream>
#include <string>

int main()
{
    std::string line;
    while (std::getline(std::cin, line)) {
        std::istringstream sheet(line);
        std::string team;
        sheet >> team;
        int total = 0, rounds = 0, score;
        while (sheet >> score) {
            total += score;
            rounds++;
        }
        if (rounds == 0) {
            std::cout << team << ": absent\n";
        } else {
            std::cout << team << ": " << total << " in " << rounds << "\n";
        }
    }
    return 0;
}
