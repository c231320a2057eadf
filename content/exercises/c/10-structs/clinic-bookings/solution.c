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
    struct Booking *added = malloc(sizeof(struct Booking));
    if (added == NULL) {
        exit(1);
    }
    added->hour = hour;
    strcpy(added->pet, pet);
    if (first == NULL || hour < first->hour) {
        added->next = first;
        return added;
    }

    struct Booking *before = first;
    while (before->next != NULL && before->next->hour <= hour) {
        before = before->next;
    }
    added->next = before->next;
    before->next = added;
    return first;
}

int free_bookings(struct Booking *first)
{
    int freed = 0;
    while (first != NULL) {
        struct Booking *rest = first->next;
        free(first);
        first = rest;
        freed++;
    }
    return freed;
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
