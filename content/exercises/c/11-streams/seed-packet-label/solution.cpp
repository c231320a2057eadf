#include <iostream>
#include <string>

int main()
{
    int seeds;
    std::string plant;
    std::cin >> seeds >> std::ws;
    std::getline(std::cin, plant);

    std::string label = std::to_string(seeds) + " x " + plant;
    std::cout << label << "\n";
    for (std::size_t i = 0; i < label.size(); i++) {
        std::cout << "=";
    }
    std::cout << "\n";
    return 0;
}
