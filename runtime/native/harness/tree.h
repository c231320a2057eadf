/* Trees of the learner's own TreeNode, level by level. Nothing here recurses, so a tree may be as
 * deep as it is large. */

/* Each place in the request says whether it has a node, and then the node's value. */
HONE_FUNCTION struct TreeNode *hone_read_tree(void)
{
    hone_size count = (hone_size)hone_read_long(), known = 1, index;
    struct TreeNode *root = 0;
    struct TreeNode ***links = (struct TreeNode ***)hone_calloc(2 * count + 1, sizeof *links);
    links[0] = &root;
    for (index = 0; index < count; index++) {
        struct TreeNode *node;
        if (!hone_read_long())
            continue;
        node = *links[index] = HONE_NEW(struct TreeNode);
        node->value = (int)hone_read_long();
        node->left = node->right = 0;
        links[known++] = &node->left;
        links[known++] = &node->right;
    }
    return root;
}

/* The places of the tree that is being written, with NULL for a missing child. */
static const struct TreeNode **hone_places;
static hone_size hone_place_count, hone_place_capacity;

HONE_FUNCTION void hone_add_place(const struct TreeNode *node)
{
    if (hone_place_count == hone_place_capacity) {
        hone_place_capacity = 2 * hone_place_capacity + 256;
        hone_places = (const struct TreeNode **)hone_realloc(hone_places, hone_place_capacity *
                                                                              sizeof *hone_places);
    }
    hone_places[hone_place_count++] = node;
}

HONE_FUNCTION void hone_write_tree(const struct TreeNode *root)
{
    hone_size index, end = 0;
    hone_place_count = 0;
    hone_add_place(root);
    for (index = 0; index < hone_place_count; index++) {
        if (!hone_places[index])
            continue;
        if (hone_place_count > 2 * HONE_MAX_NODES) {
            hone_write("<nodes whose links go round in a circle, or more than a million>");
            return;
        }
        hone_add_place(hone_places[index]->left);
        hone_add_place(hone_places[index]->right);
        end = index + 1;
    }

    hone_write(root ? "tree([" : "None");
    for (index = 0; index < end; index++) {
        hone_write_comma((hone_long)index);
        if (hone_places[index])
            hone_write_long(hone_places[index]->value);
        else
            hone_write("None");
    }
    hone_write(root ? "])" : "");
}

#ifdef __cplusplus
namespace hone_harness
{
struct Tree {
    static void read(::TreeNode *&root)
    {
        root = hone_read_tree();
    }
    static void write(const ::TreeNode *root)
    {
        hone_write_tree(root);
    }
};
} // namespace hone_harness
#endif
