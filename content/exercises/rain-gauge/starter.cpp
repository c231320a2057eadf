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

    // `rain` is now a vector of 30 numbers. Your code goes here.
}
