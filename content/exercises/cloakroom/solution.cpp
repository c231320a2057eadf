#include <map>
#include <set>
#include <string>

class Cloakroom
{
  public:
    explicit Cloakroom(int hooks)
    {
        for (int hook = 1; hook <= hooks; hook++)
            unused.insert(hook);
    }

    int hang(const std::string &owner)
    {
        if (hook_of.count(owner))
            return hook_of[owner];
        if (unused.empty())
            return 0;
        int hook = *unused.begin();
        unused.erase(hook);
        hook_of[owner] = hook;
        return hook;
    }

    void collect(const std::string &owner)
    {
        if (hook_of.count(owner)) {
            unused.insert(hook_of[owner]);
            hook_of.erase(owner);
        }
    }

    int free_hooks()
    {
        return static_cast<int>(unused.size());
    }

  private:
    std::set<int> unused;
    std::map<std::string, int> hook_of;
};
