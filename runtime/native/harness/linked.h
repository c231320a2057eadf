/* Linked lists of the learner's own ListNode, which they may free. */

HONE_FUNCTION struct ListNode *hone_read_linked(void)
{
    struct ListNode *head = 0, **link = &head;
    hone_long count;
    for (count = hone_read_long(); count > 0; count--) {
        *link = HONE_NEW(struct ListNode);
        (*link)->value = (int)hone_read_long();
        link = &(*link)->next;
    }
    *link = 0;
    return head;
}

/* Why the list has no value, or NULL. In a cycle, the walk comes round to one at half its pace. */
HONE_FUNCTION const char *hone_linked_fault(const struct ListNode *node)
{
    const struct ListNode *behind = node;
    long count;
    for (count = 1; node; count++) {
        if (count > HONE_MAX_NODES)
            return "<a linked list of more than a million nodes>";
        node = node->next;
        if (node == behind)
            return "<nodes whose links go round in a circle>";
        if (count % 2 == 0)
            behind = behind->next;
    }
    return 0;
}

HONE_FUNCTION void hone_write_linked(const struct ListNode *node)
{
    const char *instead = node ? hone_linked_fault(node) : "None";
    long index;
    if (instead) {
        hone_write(instead);
        return;
    }
    hone_write("linked([");
    for (index = 0; node; node = node->next) {
        hone_write_comma(index++);
        hone_write_long(node->value);
    }
    hone_write("])");
}

#ifdef __cplusplus
namespace hone_harness
{
struct Linked {
    static void read(::ListNode *&head)
    {
        head = hone_read_linked();
    }
    static void write(const ::ListNode *head)
    {
        hone_write_linked(head);
    }
};
} // namespace hone_harness
#endif
