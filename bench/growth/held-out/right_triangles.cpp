// call: rightTriangles(n)
// time: O(n^3)
// space: O(1)
int rightTriangles(int longest)
{
    int found = 0;
    for (long long a = 1; a <= longest; a++) {
        for (long long b = a; b <= longest; b++) {
            for (long long c = b; c <= longest; c++) {
                if (a * a + b * b == c * c)
                    found++;
            }
        }
    }
    return found;
}
