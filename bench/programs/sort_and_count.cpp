#include <bits/stdc++.h>
using namespace std;

const int SEED = 0;

int main()
{
    vector<int> marks;
    for (int i = 0; i < 200; i++)
        marks.push_back((i * 37 + SEED) % 101);
    sort(marks.begin(), marks.end());

    map<int, int> counts;
    for (int mark : marks)
        counts[mark / 10]++;
    for (auto &band : counts)
        cout << band.first << " " << band.second << "\n";
}
