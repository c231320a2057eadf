// Write the whole program here.

int main(void)
{
    return 0;
}
