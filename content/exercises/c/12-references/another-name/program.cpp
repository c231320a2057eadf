#include <iostream>

void shovel(int from, int &to)
{
    from -= 2;
    to += 2;
}

int main()
{
    int sand = 10, grit = 20;
    shovel(sand, grit);
    std::cout << sand << " " << grit << "\n";

    int &sack = sand;
    sack = grit;
    sack += 1;
    std::cout << sand << " " << grit << "\n";

    int spare = sack;
    spare = 0;
    std::cout << sack << " " << spare << "\n";
    return 0;
}
