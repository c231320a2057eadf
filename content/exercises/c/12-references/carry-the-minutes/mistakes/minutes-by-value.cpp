#include <iostream>

void add_flight(int &hours, int minutes, int flight)
{
    minutes += flight;
    hours += minutes / 60;
    minutes %= 60;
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
