// time: O(n log n)
// space: O(1)
#include <utility>
#include <vector>

void sink(std::vector<int> &a, int parent, int size)
{
    while (2 * parent + 1 < size) {
        int child = 2 * parent + 1;
        if (child + 1 < size && a[child + 1] > a[child])
            child++;
        if (a[parent] >= a[child])
            return;
        std::swap(a[parent], a[child]);
        parent = child;
    }
}

void sortWithHeap(std::vector<int> &a)
{
    int size = a.size();
    for (int i = size / 2 - 1; i >= 0; i--)
        sink(a, i, size);
    for (int last = size - 1; last > 0; last--) {
        std::swap(a[0], a[last]);
        sink(a, 0, last);
    }
}
