#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct Booking {
    int hour;
    char pet[13];
    struct Booking *next;
};

struct Booking *add_booking(struct Booking *first, int hour, const char *pet)
{
    return first;
}

int free_bookings(struct Booking *first)
{
    return 0;
}

int main(void)
{
    struct Booking *first = NULL;
    int hour;
    char pet[13];
    while (scanf("%d %12s", &hour, pet) == 2) {
        first = add_booking(first, hour, pet);
    }
    for (struct Booking *booking = first; booking != NULL; booking = booking->next) {
        printf("%d %s\n", booking->hour, booking->pet);
    }
    printf("Freed: %d\n", free_bookings(first));
    return 0;
}
