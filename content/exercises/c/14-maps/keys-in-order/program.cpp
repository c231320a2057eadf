#include <iostream>
#include <map>

int main()
{
    std::map<int, int> coats;
    coats[12] = 1;
    coats[3] += 2;
    if (coats[8] > 0 || coats.count(5) > 0) {
        coats[12] = 0;
    }
    coats[12]++;

    std::cout << coats.size() << "\n";
    for (const auto &[peg, count] : coats) {
        std::cout << peg << " " << count << "\n";
    }
    return 0;
}
