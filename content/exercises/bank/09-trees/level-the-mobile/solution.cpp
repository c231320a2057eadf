#include <algorithm>
#include <cstdlib>

struct TreeNode {
    int value;
    TreeNode *left;
    TreeNode *right;
};

struct Levelled {
    long long weight;
    long long clay; // part of the weight
};

Levelled level(const TreeNode *bar)
{
    if (!bar)
        return {0, 0};
    Levelled left = level(bar->left), right = level(bar->right);
    return {bar->value + 2 * std::max(left.weight, right.weight),
            left.clay + right.clay + std::abs(left.weight - right.weight)};
}

long long clay_needed(TreeNode *mobile)
{
    return level(mobile).clay;
}
