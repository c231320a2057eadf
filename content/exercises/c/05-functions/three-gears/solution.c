long long gcd(long long a, long long b)
{
    while (b != 0) {
        long long remainder = a % b;
        a = b;
        b = remainder;
    }
    return a;
}

long long lcm(long long a, long long b)
{
    return a / gcd(a, b) * b;
}

long long turns_to_line_up(int first, int second, int third)
{
    return lcm(lcm(first, second), third) / first;
}
