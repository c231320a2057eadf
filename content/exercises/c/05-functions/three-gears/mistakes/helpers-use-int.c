int gcd(int a, int b)
{
    while (b != 0) {
        int remainder = a % b;
        a = b;
        b = remainder;
    }
    return a;
}

int lcm(int a, int b)
{
    return a / gcd(a, b) * b;
}

long long turns_to_line_up(int first, int second, int third)
{
    return lcm(lcm(first, second), third) / first;
}
