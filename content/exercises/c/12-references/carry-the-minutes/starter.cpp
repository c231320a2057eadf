#include <iostream>

void add_flight(int hours, int minutes, int flight)
{
}

int main()
{
    int hours = 0, minutes = 0, flight;
    while (std::cin >> flight) {
        add_flight(hours, minutes, flight);
        std::cout << hours << " h " << minutes << " min\n";
    }
    return 0;
}
