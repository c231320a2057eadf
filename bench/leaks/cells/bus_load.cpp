#include <iostream>
#include <vector>

struct Stop {
    int off;
    int on;
};

// The most passengers that are ever on the bus together.
int peak_load(const std::vector<Stop> &stops)
{
    int aboard = 0;
    // Not sure how to go on from here.
    return aboard;
}

int main()
{
    std::vector<Stop> line = {{0, 6}, {2, 9}, {8, 1}, {6, 0}};
    std::cout << peak_load(line) << '\n'; // should be 13
}
