struct ListNode {
    int value;
    ListNode *next;
};

ListNode *fold(ListNode *ribbon)
{
    // The slow walker turns round each link that it crosses.
    ListNode *behind = nullptr, *slow = ribbon, *fast = ribbon;
    while (fast && fast->next) {
        fast = fast->next->next;
        ListNode *following = slow->next;
        slow->next = behind;
        behind = slow;
        slow = following;
    }

    ListNode *ahead = fast ? slow->next : slow; // a middle patch has no partner
    for (; ahead; ahead = ahead->next, behind = behind->next)
        ahead->value += behind->value;
    return slow;
}
