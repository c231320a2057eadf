int reversed(int number)
{
    int result = 0;
    while (number > 0) {
        result = result * 10 + number % 10;
        number /= 10;
    }
    return result;
}

int miles_to_mirror(int mileage)
{
    int miles = 0;
    while (reversed(mileage + miles) != mileage + miles) {
        miles++;
    }
    return miles;
}
