#include <algorithm>

struct TreeNode {
    int value;
    TreeNode *left;
    TreeNode *right;
};

int water_flow(TreeNode *hose)
{
    if (!hose)
        return 0;
    if (!hose->left && !hose->right)
        return hose->value;
    return std::min(hose->value, water_flow(hose->left) + water_flow(hose->right));
}
