#include <iostream>
#include <sstream>
#include <string>

int main()
{
    std::string team;
    while (std::cin >> team) {
        int total = 0, rounds = 0, score;
        while (std::cin >> score) {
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
