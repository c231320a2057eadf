long long gcd(long long a, long long b)
{
    while (b != 0) {
        long long remainder = a % b;
        a = b;
        b = remainder;
    }
    return a;
}

long long turns_to_line_up(int first, int second, int third)
{
    return (long long)second * third / gcd(gcd(first, second), third);
}
