#include <algorithm>
#include <iostream>
#include <vector>

int main()
{
    std::vector<int> wells = {9, 4, 7};
    std::vector<int> survey = wells;
    wells.push_back(1);
    std::cout << wells.size() << " " << survey.size() << "\n";

    for (int depth : wells) {
        depth *= 2;
    }
    for (int &depth : survey) {
        depth += 1;
    }
    std::cout << wells[0] << " " << survey[0] << "\n";

    std::sort(wells.begin(), wells.begin() + 3);
    std::cout << wells.front() << " " << wells.back() << "\n";
    return 0;
}
