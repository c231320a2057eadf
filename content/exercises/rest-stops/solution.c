#include <stdlib.h>

typedef struct ListNode {
    int value;
    struct ListNode *next;
} ListNode;

ListNode *add_rests(ListNode *route, int longest)
{
    for (ListNode *leg = route; leg != NULL; leg = leg->next) {
        if (leg->value > longest) {
            ListNode *remainder = malloc(sizeof *remainder);
            remainder->value = leg->value - longest;
            remainder->next = leg->next;
            leg->value = longest;
            leg->next = remainder;
        }
    }
    return route;
}
