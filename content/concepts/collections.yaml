indexes:
  title: Which positions exist
  about: [negative-index, lists, arrays, vectors, indexing, python.index-error,
          sanitizer.index, sanitizer.bounds, sanitizer.container-bounds,
          sanitizer.exception.position, compiler.array]
  question: Which positions does your code look at, and which positions are there?
  explanation: >-
    An item's position, its *index*, says how far it is from the start. So the first item is at 0,
    and the last is at one less than the length. Past the end there is no item. A negative index
    counts from the far end in Python, and is outside the array in C and C++.
  steps:
    - Draw the failing input as a row of boxes, and number them from 0.
    - Work out the lowest and the highest index that your code uses.
    - Include any index that you get by adding to another, or by subtracting from it.
    - Make sure that each index is in the row before it is used.
  python: |
    coaches = ["A", "B", "C"]
    for index in [-1, 0, 2, 3]:
        if 0 <= index < len(coaches):
            print(index, "is coach", coaches[index])
        else:
            print(index, "is off the train")
  c: |
    #include <stdio.h>
    int main(void)
    {
        char coaches[3] = {'A', 'B', 'C'};
        int tries[4] = {-1, 0, 2, 3};
        for (int i = 0; i < 4; i++) {
            int index = tries[i];
            if (index >= 0 && index < 3)
                printf("%d is coach %c\n", index, coaches[index]);
            else
                printf("%d is off the train\n", index);
        }
    }
  prints: |
    -1 is off the train
    0 is coach A
    2 is coach C
    3 is off the train

item-or-position:
  title: An item, its position and how many there are
  about: [wrong-part, count-as-position,
          python.index-error.item-as-index, python.index-error.length-as-index,
          python.type-error.item-as-index, python.type-error.item-of-item,
          python.type-error.not-indexable, python.type-error.pop-by-value,
          compiler.array.not-an-array]
  question: Is the value that you use there an item, a part of one, a position or a count?
  explanation: >-
    A collection, one of its items, that item's position and the number of items are four different
    things. When several of them are numbers, the computer lets you use one for another. They may
    even agree on a tidy input, and part ways only on an untidy one.
  steps:
    - Draw the data, with each item in a box and its position above the box.
    - Point to the thing in your drawing that this step needs.
    - Print the value that your code uses there, and point to that.
    - If they differ, work out how to get from what you have to what you need.
  python: |
    buses = [14, 2, 9]
    position = 1
    print("position", position)
    print("bus", buses[position])
    print("count", len(buses))
  c: |
    #include <stdio.h>
    int main(void)
    {
        int buses[] = {14, 2, 9};
        int count = 3, position = 1;
        printf("position %d\n", position);
        printf("bus %d\n", buses[position]);
        printf("count %d\n", count);
    }
  prints: |
    position 1
    bus 2
    count 3

sharing:
  title: A copy, or the same thing under two names
  about: [shared-data, aliasing, shared-object, copying, mutability,
          mistake.shared-rows, mistake.mutable-default]
  question: How many separate things does the program make, and which names lead to each of them?
  explanation: >-
    Two names can lead to one and the same thing, and a change made through either then shows
    through both. A copy is a second thing, which goes its own way from then on. In Python,
    assigning a list or an object never copies it. In C and C++ assignment copies the value, and
    sharing takes a pointer or a reference.
  steps:
    - Draw a box each time that the program makes a new thing.
    - Draw an arrow from each name to its box, and move it when the name is made to lead elsewhere.
    - At each change, follow the arrow, and change only that box.
    - Wherever two arrows meet, decide whether you want one thing there or two.
  python: |
    board = ["soup"]
    same = board
    photo = board.copy()
    board.append("pie")
    print("same:", same)
    print("photo:", photo)
  c: |
    #include <stdio.h>
    int main(void)
    {
        int board = 4;
        int *same = &board;
        int photo = board;
        board = 9;
        printf("same: %d\nphoto: %d\n", *same, photo);
    }
  prints:
    python: |
      same: ['soup', 'pie']
      photo: ['soup']
    c: |
      same: 9
      photo: 4

dictionaries:
  title: Looking up by key
  about: [dictionaries, dictionary, dicts, maps, hash-maps, missing-key,
          python.key-error, python.type-error.unhashable, sanitizer.exception.missing-key,
          compiler.const.map-index]
  question: Which keys are there at the moment when your code looks one up?
  explanation: >-
    A dictionary, which C++ calls a map, stores one value under each *key*. It knows only the keys
    that have been put in, spelt exactly as they were. Storing under a key again replaces its value.
    Wherever a key may be missing, your code has to say what that means.
  steps:
    - Say what the keys stand for, and what the values do.
    - Print the key and the whole dictionary just before the line that goes wrong.
    - Decide what should happen for a key that is not there yet.
    - Decide what should happen to the old value of a key that is.
  python: |
    home_of = {"bee": "hive", "fox": "den"}
    for animal in ["fox", "yak"]:
        if animal in home_of:
            print(f"{animal}: {home_of[animal]}")
        else:
            print(f"{animal}: not known")
  cpp: |
    #include <iostream>
    #include <map>
    #include <string>
    int main()
    {
        std::map<std::string, std::string> home_of = {{"bee", "hive"}, {"fox", "den"}};
        for (std::string animal : {"fox", "yak"}) {
            if (home_of.count(animal) > 0)
                std::cout << animal << ": " << home_of.at(animal) << '\n';
            else
                std::cout << animal << ": not known\n";
        }
    }
  prints: |
    fox: den
    yak: not known

once-each:
  title: Taking each thing once
  about: [counts-duplicates, sets, duplicates]
  question: What exactly should be counted, and can your code meet the same one twice?
  explanation: >-
    How often something happens and how many different things it happens to are separate questions.
    A count goes wrong when one thing can be reached twice, or when a whole is counted along with
    its parts. Either arrange to meet each thing only once, or remember which you have met.
  steps:
    - Say in one sentence what one unit of your count stands for.
    - List those things by hand for the failing input.
    - List what your code counts, and find the entry that is there twice or does not belong.
    - Change what is counted, or keep a record of what has been counted already.
  python: |
    greeted = set()
    for table in [2, 5, 2]:
        if table in greeted:
            print("table", table, "again")
        else:
            print("welcome, table", table)
            greeted.add(table)
  c: |
    #include <stdio.h>
    int main(void)
    {
        int calls[] = {2, 5, 2}, greeted[6] = {0};
        for (int i = 0; i < 3; i++) {
            int table = calls[i];
            if (greeted[table])
                printf("table %d again\n", table);
            else
                printf("welcome, table %d\n", table);
            greeted[table] = 1;
        }
    }
  prints: |
    welcome, table 2
    welcome, table 5
    table 2 again

sorted-or-not:
  title: Relying on an order
  about: [sorting, assumes-sorted, ordering, searching,
          python.type-error.unsortable, compiler.template.no-order]
  question: Would your code give the same answer if the same items came in another order?
  explanation: >-
    Once items are in order, a position tells you something: all that come before it are no larger,
    and all that come after it are no smaller. Many quick methods rest on that. Data is in order
    only if the task promises it or your code has seen to it, and it matters what it is ordered by.
  steps:
    - Reread what the task promises about the order of the input.
    - Find the steps of your code that take an order for granted.
    - Say what the items should be ordered by, and what should happen to equal ones.
    - Try your code on the same items forwards, backwards and shuffled.
  python: |
    bowls = [20, 12, 16]
    print("as they came:", *bowls)
    bowls.sort()
    print("each fits in the next:", *bowls)
  c: |
    #include <stdio.h>
    #include <stdlib.h>
    int by_width(const void *left, const void *right)
    {
        return *(const int *)left - *(const int *)right;
    }
    int main(void)
    {
        int bowls[] = {20, 12, 16};
        printf("as they came: %d %d %d\n", bowls[0], bowls[1], bowls[2]);
        qsort(bowls, 3, sizeof bowls[0], by_width);
        printf("each fits in the next: %d %d %d\n", bowls[0], bowls[1], bowls[2]);
    }
  cpp: |
    #include <algorithm>
    #include <cstdio>
    #include <vector>
    int main()
    {
        std::vector<int> bowls = {20, 12, 16};
        std::printf("as they came: %d %d %d\n", bowls[0], bowls[1], bowls[2]);
        std::sort(bowls.begin(), bowls.end());
        std::printf("each fits in the next: %d %d %d\n", bowls[0], bowls[1], bowls[2]);
    }
  prints: |
    as they came: 20 12 16
    each fits in the next: 12 16 20

waiting-items:
  title: Which waiting item comes next
  about: [queues, queue, stacks-and-queues]
  question: When several items are waiting, which should be dealt with next, and which does your code take?
  explanation: >-
    A *queue* gives back the item that has waited longest, like a line at a shop. A *stack* gives
    back the newest, like a pile of trays. The same items go in either way, and only the end that
    you take from differs. An empty one has nothing to give.
  steps:
    - Decide whether the task needs the oldest waiting item next, or the newest.
    - Draw what is waiting after each step, for the failing input.
    - Check at which end your code adds, and at which end it takes.
    - Check what happens when nothing is waiting, and when something is left at the end.
  python: |
    pancakes = []
    for flavour in ["lemon", "plain", "jam"]:
        pancakes.append(flavour)
    print("a queue serves", pancakes[0])
    print("a stack serves", pancakes[-1])
  c: |
    #include <stdio.h>
    int main(void)
    {
        const char *pancakes[3];
        int waiting = 0;
        pancakes[waiting++] = "lemon";
        pancakes[waiting++] = "plain";
        pancakes[waiting++] = "jam";
        printf("a queue serves %s\n", pancakes[0]);
        printf("a stack serves %s\n", pancakes[waiting - 1]);
    }
  prints: |
    a queue serves lemon
    a stack serves jam

slices:
  title: Where a slice starts and stops
  about: [slicing, slices]
  question: >-
    Which is the first item that your piece takes, and which is the first that it leaves out?
  explanation: >-
    Think of the positions as lying between the items, with 0 before the first. A piece from 2 to 5
    then holds the items at 2, 3 and 4, and its length is 5 less 2. The next piece starts at the
    very number where this one stops. A Python slice is given its start and its stop, but C++'s
    `substr` its start and its length.
  steps:
    - Write out the failing input, and number the gaps between its items from 0.
    - Mark the two gaps at which you want to cut.
    - Print the piece that your code takes, between brackets, and compare.
    - Try a piece at the very start, one at the very end, and an empty one.
  python: |
    word = "carpets"
    print("[" + word[0:3] + "]")
    print("[" + word[3:6] + "]")
    print("[" + word[3:3] + "]")
  c: |
    #include <stdio.h>
    int main(void)
    {
        const char *word = "carpets";
        printf("[%.*s]\n", 3, word); /* a length, and where to start */
        printf("[%.*s]\n", 6 - 3, word + 3);
        printf("[%.*s]\n", 0, word + 3);
    }
  cpp: |
    #include <iostream>
    #include <string>
    int main()
    {
        std::string word = "carpets";
        std::cout << '[' << word.substr(0, 3) << "]\n";
        std::cout << '[' << word.substr(3, 6 - 3) << "]\n"; // a start and a length
        std::cout << '[' << word.substr(3, 0) << "]\n";
    }
  prints: |
    [car]
    [pet]
    []

tuples:
  title: Values that travel together
  about: [tuples, pairs, python.unpacking]
  question: >-
    How many parts has that value, what does each stand for, and which name does each end up under?
  explanation: >-
    A *tuple*, or a pair, holds a fixed number of values, and each position has a meaning of its
    own. *Unpacking* gives the parts names, by position alone, and needs exactly one name for each.
    So the code that makes a tuple and the code that takes it apart must agree on the order.
  steps:
    - Print one whole tuple, and say what each of its parts stands for.
    - Write your names underneath it, from left to right.
    - Check that there are as many names as parts, and that each name suits its part.
    - Do the same for any tuple that you hand back, against the order that the task asks for.
  python: |
    tent = (4, "green")
    sleeps, colour = tent
    print("a", colour, "tent for", sleeps)
  cpp: |
    #include <iostream>
    #include <string>
    #include <utility>
    int main()
    {
        std::pair<int, std::string> tent = {4, "green"};
        auto [sleeps, colour] = tent;
        std::cout << "a " << colour << " tent for " << sleeps << '\n';
    }
  prints: |
    a green tent for 4

grids:
  title: The row first, and then the column
  about: [grids, matrices, 2d-arrays, 2d-lists, nested-lists, python.type-error.comma-in-index,
          compiler.array.inner-size]
  question: >-
    Which of your indexes picks the row and which the column, and how far may each of them go?
  explanation: >-
    A grid is a row of rows. The first index picks a row, and the second an item of that row. So the
    first must stay below the number of rows, and the second below the length of one row. A square
    grid hides a mix-up between the two.
  steps:
    - Draw a grid of two rows and three columns, and number both from 0.
    - For each index in your code, say whether it goes down the grid or across it.
    - Check each against the right one of the two sizes.
    - Follow your code for a corner, where some neighbours do not exist.
  python: |
    flats = [
        [10, 11, 12],
        [20, 21, 22],
    ]
    print(len(flats), "rows of", len(flats[0]))
    print("row 0, column 1:", flats[0][1])
    print("row 1, column 0:", flats[1][0])
  c: |
    #include <stdio.h>
    int main(void)
    {
        int flats[2][3] = {
            {10, 11, 12},
            {20, 21, 22},
        };
        printf("2 rows of 3\n");
        printf("row 0, column 1: %d\n", flats[0][1]);
        printf("row 1, column 0: %d\n", flats[1][0]);
    }
  prints: |
    2 rows of 3
    row 0, column 1: 11
    row 1, column 0: 20

tallies:
  title: A separate count for each thing
  about: [counting, grouping]
  question: >-
    What happens in your tally the first time that a thing turns up, and what happens the second
    time?
  explanation: >-
    A *tally* keeps a count, a total or a list for each different thing. The first time that a thing
    turns up, its entry has to start from nothing. Every later time must build on what is there, and
    not replace it. Ask questions of the tally only when everything has been entered.
  steps:
    - Say what picks an entry, and what each entry holds.
    - Write out the whole tally after each item of the failing input.
    - Check that an entry is read and stored under the very same key.
    - Check what a new entry starts as, and what one item adds to it.
  python: |
    stamps = {"cafe": 2}
    stamps["cafe"] = stamps.get("cafe", 0) + 1  # builds on the old count
    stamps["barber"] = stamps.get("barber", 0) + 1  # starts from 0
    print("cafe", stamps["cafe"], "barber", stamps["barber"])
  c: |
    #include <stdio.h>
    int main(void)
    {
        enum { CAFE, BARBER };
        int stamps[2] = {2, 0}; /* a place for each shop */
        stamps[CAFE] += 1;      /* builds on the old count */
        stamps[BARBER] += 1;    /* starts from 0 */
        printf("cafe %d barber %d\n", stamps[CAFE], stamps[BARBER]);
    }
  prints: |
    cafe 3 barber 1
