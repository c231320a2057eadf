/* What only C++ needs: for each type of a signature, a struct that reads and writes it. They ask
 * little of the learner's types, so a set may as well be an unordered_set. */

namespace hone_harness
{

struct Bool {
    template <class T> static void read(T &&truth)
    {
        truth = hone_read_long() != 0;
    }
    static void write(bool truth)
    {
        hone_write_bool(truth);
    }
};

struct Integer {
    template <class T> static void read(T &number)
    {
        number = hone_read_long();
    }
    template <class T> static void write(T number)
    {
        hone_write_long(number | 0); /* refuses a double, which would lose its fraction */
    }
};

struct Real {
    static void read(double &number)
    {
        number = hone_read_double();
    }
    static void write(double number)
    {
        hone_write_double(number);
    }
};

struct Text {
    template <class T> static void read(T &text)
    {
        T(hone_read_long(), '\0').swap(text);
        hone_read_bytes(&text[0], text.size());
    }
    template <class T> static auto write(const T &text) -> decltype(void(text.size()))
    {
        hone_write_text(text.data(), text.size());
    }
    static void write(const char *text)
    {
        hone_write_string(text);
    }
};

template <class Item, class T> void write_items(const char *open, const T &items, const char *close)
{
    hone_long index = 0;
    hone_write(open);
    for (const auto &item : items) {
        hone_write_comma(index++);
        Item::write(item);
    }
    hone_write(close);
}

template <class Item> struct List {
    /* Made at its full size, a vector has no spare room in which an overrun could hide. */
    template <class T> static void read(T &list)
    {
        hone_size count = hone_read_long();
        T(count).swap(list);
        for (hone_size index = 0; index < count; index++)
            Item::read(list[index]);
    }
    template <class T> static void write(const T &list)
    {
        hone_harness::write_items<Item>("[", list, "]");
    }
};

template <class Item> struct Set {
    template <class T> static void read(T &set)
    {
        for (hone_long count = hone_read_long(); count > 0; count--) {
            typename T::key_type item;
            Item::read(item);
            set.insert(item);
        }
    }
    template <class T> static void write(const T &set)
    {
        if (set.empty())
            hone_write("set()");
        else
            hone_harness::write_items<Item>("{", set, "}");
    }
};

template <class Key, class Item> struct Dict {
    struct Entry {
        template <class T> static void write(const T &entry)
        {
            Key::write(entry.first);
            hone_write(": ");
            Item::write(entry.second);
        }
    };
    template <class T> static void read(T &map)
    {
        for (hone_long count = hone_read_long(); count > 0; count--) {
            typename T::key_type key;
            Key::read(key);
            Item::read(map[key]);
        }
    }
    template <class T> static void write(const T &map)
    {
        hone_harness::write_items<Entry>("{", map, "}");
    }
};

/* Lets `get<0>(…)` parse, and so find std::get by its argument. */
template <int> void get();

template <int index, class... Parts> struct Fields {
    template <class T> static void read(T &)
    {
    }
    template <class T> static void write(const T &)
    {
    }
};

template <int index, class Part, class... Rest> struct Fields<index, Part, Rest...> {
    template <class T> static void read(T &tuple)
    {
        Part::read(get<index>(tuple));
        Fields<index + 1, Rest...>::read(tuple);
    }
    template <class T> static void write(const T &tuple)
    {
        hone_write_comma(index);
        Part::write(get<index>(tuple));
        Fields<index + 1, Rest...>::write(tuple);
    }
};

template <class... Parts> struct Tuple : Fields<0, Parts...> {
    template <class T> static void write(const T &tuple)
    {
        hone_write("(");
        Fields<0, Parts...>::write(tuple);
        hone_write(")");
    }
};

/* Makes a node with the shortest constructor that the learner has left it. */
template <int rank> struct Rank : Rank<rank + 1> {
};
template <> struct Rank<3> {
};

template <class Node> auto new_node(Rank<0>) -> decltype(new Node())
{
    return new Node();
}
template <class Node> auto new_node(Rank<1>) -> decltype(new Node(int()))
{
    return new Node(int());
}
template <class Node> auto new_node(Rank<2>) -> decltype(new Node(0, nullptr))
{
    return new Node(0, nullptr);
}
template <class Node> auto new_node(Rank<3>) -> decltype(new Node(0, nullptr, nullptr))
{
    return new Node(0, nullptr, nullptr);
}

#define HONE_NEW(Node) hone_harness::new_node<Node>(hone_harness::Rank<0>())

__attribute__((used)) static const int started = hone_serve();

} // namespace hone_harness
