#include <fstream>
#include <iostream>
#include <vector>

int main()
{
    std::vector<int> rain;
    std::ifstream file("rain.txt");
    for (int amount; file >> amount;)
        rain.push_back(amount);
    int first, last;
    std::cin >> first >> last;

    double total = 0;
    for (int day = first; day <= last; day++)
        total += rain[day - 1];
    std::cout << total / (last - first + 1) << '\n';
}
