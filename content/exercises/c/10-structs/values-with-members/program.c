#include <stdio.h>

struct Fish {
    int grams;
    int meals;
};

void feed_once(struct Fish fish)
{
    fish.grams += 5;
    fish.meals++;
}

void feed_again(struct Fish *fish)
{
    fish->grams += 2;
    fish->meals++;
}

int main(void)
{
    struct Fish carp = {.grams = 40};
    struct Fish twin = carp;
    feed_once(carp);
    printf("%d %d\n", carp.grams, carp.meals);
    feed_again(&carp);
    printf("%d %d\n", carp.grams, carp.meals);
    printf("%d %d\n", twin.grams, twin.meals);
    return 0;
}
