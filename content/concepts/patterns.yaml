hashing:
  title: Remembering what has gone by
  about: [hashing, hash-tables]
  question: >-
    When your code reaches an item, what does it need to know about the earlier ones, and under
    which key could it look that up?
  explanation: >-
    A hash table finds a key in about the same time however many it holds, so one look-up can
    replace a search through all the earlier items. The work is in choosing the key: two items must
    get the same one exactly when the task treats them as alike. It also matters whether you look an
    item up before you store it or after, since afterwards it finds itself.
  steps:
    - Say what a slow solution would search the earlier items for.
    - Choose a key that is equal for just those items, and decide what to store under it.
    - Write out the table after each item of the failing input.
    - Check the order of looking up and storing, and what a repeated key does to the old value.
  python: |
    first_in = {}
    for minute in [61, 64, 75]:
        brew = minute // 10  # orders in the same ten minutes are alike
        if brew in first_in:
            print(minute, "shares a pot with", first_in[brew])
        else:
            print(minute, "gets a fresh pot")
            first_in[brew] = minute
  cpp: |
    #include <iostream>
    #include <unordered_map>
    int main()
    {
        std::unordered_map<int, int> first_in;
        for (int minute : {61, 64, 75}) {
            int brew = minute / 10; // orders in the same ten minutes are alike
            if (first_in.count(brew) > 0) {
                std::cout << minute << " shares a pot with " << first_in.at(brew) << '\n';
            } else {
                std::cout << minute << " gets a fresh pot\n";
                first_in[brew] = minute;
            }
        }
    }
  prints: |
    61 gets a fresh pot
    64 shares a pot with 61
    75 gets a fresh pot

two-pointers:
  title: Two positions that never turn back
  about: [two-pointers]
  question: >-
    Each time that one of your two positions moves on, why can the item that it leaves never be
    needed again?
  explanation: >-
    Two indexes go through the data, towards each other or in the same direction, and neither ever
    turns back. So the number of steps grows only with the length, and not with the number of pairs.
    That is right only if each move leaves behind something that is settled for good, which usually
    follows from the order of the data.
  steps:
    - Say what is known about the items that each position has passed.
    - For each outcome of your comparison, decide which position may move, and why.
    - Write down both positions after every step, for the failing input.
    - Check what happens on a tie, when the two meet, and when one reaches an end.
  python: |
    dogs, collars = [20, 31, 45], [18, 20, 40, 45]  # both rise
    dog = collar = 0
    while dog < len(dogs) and collar < len(collars):
        if collars[collar] < dogs[dog]:
            print("collar", collars[collar], "is too small for every dog left")
        else:
            print("dog", dogs[dog], "gets collar", collars[collar])
            dog += 1
        collar += 1
  c: |
    #include <stdio.h>
    int main(void)
    {
        int dogs[] = {20, 31, 45}, collars[] = {18, 20, 40, 45}; /* both rise */
        int dog = 0, collar = 0;
        while (dog < 3 && collar < 4) {
            if (collars[collar] < dogs[dog]) {
                printf("collar %d is too small for every dog left\n", collars[collar]);
            } else {
                printf("dog %d gets collar %d\n", dogs[dog], collars[collar]);
                dog++;
            }
            collar++;
        }
    }
  prints: |
    collar 18 is too small for every dog left
    dog 20 gets collar 20
    dog 31 gets collar 40
    dog 45 gets collar 45

sliding-window:
  title: A stretch that moves along
  about: [sliding-window]
  question: >-
    At the moment when your code uses the window, which items are in it, and does your summary
    describe exactly those?
  explanation: >-
    A *window* is a run of neighbouring items, kept with a summary such as a total or some counts.
    When an end moves, update the summary for the one item that comes in or goes out, and do not
    work it out afresh. One new item can force several old ones out, so the window is fit to use
    only once that is over.
  steps:
    - Say what must be true of the window whenever you use it.
    - Write down its two ends and its summary after each step, for the failing input.
    - Check that whatever an item adds on coming in is taken away when it goes out.
    - Check how far the back end has to move, and that you use the window only after that.
  python: |
    knocks = [1, 2, 4, 20, 22]  # the seconds at which they come
    oldest = 0
    for newest in range(len(knocks)):
        while knocks[newest] - knocks[oldest] > 5:  # an echo lasts 5 seconds
            oldest += 1
        print("at", knocks[newest], "you hear back to", knocks[oldest])
  c: |
    #include <stdio.h>
    int main(void)
    {
        int knocks[] = {1, 2, 4, 20, 22}; /* the seconds at which they come */
        int oldest = 0;
        for (int newest = 0; newest < 5; newest++) {
            while (knocks[newest] - knocks[oldest] > 5) /* an echo lasts 5 seconds */
                oldest++;
            printf("at %d you hear back to %d\n", knocks[newest], knocks[oldest]);
        }
    }
  prints: |
    at 1 you hear back to 1
    at 2 you hear back to 1
    at 4 you hear back to 1
    at 20 you hear back to 20
    at 22 you hear back to 20

prefix-sums:
  title: A stretch is the difference of two totals
  about: [prefix-sums]
  question: >-
    Exactly which items does each of your running totals include, and which are left when you
    subtract one from another?
  explanation: >-
    A *prefix sum* is the total of everything before a position, like the reading of a meter. The
    total of any stretch is then the reading after it less the reading before it, however long the
    stretch is. The readings belong to the gaps between the items, so there is one more of them than
    there are items, and the first is 0.
  steps:
    - Write the items in a row, with the running totals in the gaps and at both ends.
    - Mark the stretch that is asked for, and the gap on each side of it.
    - Compare those two gaps with the indexes that your code uses.
    - Try a stretch of one item, one that starts at the first, and one that ends at the last.
  python: |
    # Days 0 to 3 used 5, 2, 7 and 1 units.
    before = [0, 5, 7, 14, 15]
    print("days 1 to 2:", before[3] - before[1])
    print("day 0 alone:", before[1] - before[0])
  c: |
    #include <stdio.h>
    int main(void)
    {
        /* Days 0 to 3 used 5, 2, 7 and 1 units. */
        int before[] = {0, 5, 7, 14, 15};
        printf("days 1 to 2: %d\n", before[3] - before[1]);
        printf("day 0 alone: %d\n", before[1] - before[0]);
    }
  prints: |
    days 1 to 2: 9
    day 0 alone: 5

unfinished-business:
  title: The newest unfinished thing comes first
  about: [stacks, stack]
  question: What does each entry of your stack stand for, and what event finishes the one on top?
  explanation: >-
    A *stack* holds things that have been begun and not finished, with the newest on top. It suits
    any task in which a later thing must be over before an earlier one can go on. Each entry has to
    hold all that you will need when it is on top again. An empty stack has no top to look at.
  steps:
    - Say what one entry stands for, and what it has to remember.
    - >-
      For each kind of item in the input, decide whether it adds an entry, changes the top or
      removes it.
    - Draw the stack after each item of the failing input.
    - Check what happens when it is empty, and what the entries that are left at the end mean.
  python: |
    doing = ["reading"]
    doing.append("the phone")  # each interrupts the one before
    doing.append("the door")
    while len(doing) > 1:
        finished = doing.pop()
        print("after", finished, "back to", doing[-1])
  c: |
    #include <stdio.h>
    int main(void)
    {
        const char *doing[3] = {"reading"};
        int height = 1;
        doing[height++] = "the phone"; /* each interrupts the one before */
        doing[height++] = "the door";
        while (height > 1) {
            const char *finished = doing[--height];
            printf("after %s back to %s\n", finished, doing[height - 1]);
        }
    }
  prints: |
    after the door back to the phone
    after the phone back to reading

monotonic-stack:
  title: A stack that stays in order
  about: [monotonic-stack]
  question: >-
    When a new item arrives, which of the waiting ones does it settle for good, and does your code
    remove all of those?
  explanation: >-
    A *monotonic stack* keeps only the earlier items that can still matter. A new item first removes
    every one that it beats, which leaves the stack in order, so those are always at the top. At
    that moment you know what beat each removed item, and the new top is the nearest that the new
    item does not beat. Each item goes in once and out at most once, so the inner loop costs little
    in all.
  steps:
    - Say what an item on the stack is still waiting for, and so which way the stack is ordered.
    - Decide whether an equal item removes the top or not.
    - Draw the stack after each item of the failing input, and look for one that is out of order.
    - Check what you record at each removal, and what becomes of the items that are never removed.
  python: |
    waiting = [90, 60, 40, 30]  # the prices that sellers still ask, falling
    offer = 65  # one new arrival
    while waiting and waiting[-1] <= offer:
        print(waiting.pop(), "is met")
    print(waiting[-1], "holds out, and so would any beneath it")
  c: |
    #include <stdio.h>
    int main(void)
    {
        int waiting[] = {90, 60, 40, 30}; /* the prices that sellers still ask, falling */
        int height = 4, offer = 65;       /* one new arrival */
        while (height > 0 && waiting[height - 1] <= offer)
            printf("%d is met\n", waiting[--height]);
        if (height > 0)
            printf("%d holds out, and so would any beneath it\n", waiting[height - 1]);
    }
  prints: |
    30 is met
    40 is met
    60 is met
    90 holds out, and so would any beneath it

halving:
  title: Halving what is still in doubt
  about: [binary-search]
  question: >-
    What do you know for certain about each end of your range, and is that still so after every
    step?
  explanation: >-
    *Binary search* needs a question whose answer changes only once along a range, from no to yes.
    Asking it in the middle then settles half of the range. The range can be positions in sorted
    data, or the possible answers themselves. Give each end one meaning and keep to it, and see that
    every step makes the range smaller.
  steps:
    - >-
      Write down the question that you ask of the middle, and check that its answer changes only
      once.
    - Say what each end stands for, and check that this is true before the first step.
    - Write down both ends and the middle at each step, for the failing input.
    - Try a range of two, an answer at either end, and no answer at all.
  python: |
    dry, wet = 0, 16  # a pipe leaks somewhere between these two marks
    for is_wet in [True, False, False, True]:  # what four holes in the wall show
        middle = (dry + wet) // 2
        if is_wet:
            wet = middle
        else:
            dry = middle
        print("dry at", dry, "and wet at", wet)
  c: |
    #include <stdio.h>
    int main(void)
    {
        int dry = 0, wet = 16;       /* a pipe leaks somewhere between these two marks */
        int is_wet[] = {1, 0, 0, 1}; /* what four holes in the wall show */
        for (int hole = 0; hole < 4; hole++) {
            int middle = (dry + wet) / 2;
            if (is_wet[hole])
                wet = middle;
            else
                dry = middle;
            printf("dry at %d and wet at %d\n", dry, wet);
        }
    }
  prints: |
    dry at 0 and wet at 8
    dry at 4 and wet at 8
    dry at 6 and wet at 8
    dry at 6 and wet at 7

trees:
  title: What goes down a tree, and what comes back up
  about: [trees, binary-trees]
  question: >-
    What does one node need to be told from above, and what does it need to hear from its children?
  explanation: >-
    Each child of a node is the root of a smaller tree, so one function can serve for every node.
    What depends on the path from the root goes down as an argument. What depends on the nodes below
    comes back as a result. A missing child is an empty tree, which is not the same as a leaf: a
    leaf is a node with no children at all.
  steps:
    - Say in one sentence what your function is given for a node, and what it gives back.
    - Decide what it gives for an empty tree, and whether a leaf needs a rule of its own.
    - Draw the failing tree, and write beside each node what goes in and what comes out.
    - Try a node with only one child, and a tree that is one long chain.
  python: |
    class Twig:
        def __init__(self, name, left=None, right=None):
            self.name, self.left, self.right = name, left, right


    def climb(twig, depth):
        if twig is None:
            return
        print("-" * depth + twig.name)  # the depth came down from above
        climb(twig.left, depth + 1)
        climb(twig.right, depth + 1)


    climb(Twig("trunk", Twig("bough", None, Twig("bud")), Twig("shoot")), 0)
  c: |
    #include <stdio.h>
    struct Twig {
        const char *name;
        const struct Twig *left, *right;
    };
    void climb(const struct Twig *twig, int depth)
    {
        if (twig == NULL)
            return;
        for (int i = 0; i < depth; i++) /* the depth came down from above */
            printf("-");
        printf("%s\n", twig->name);
        climb(twig->left, depth + 1);
        climb(twig->right, depth + 1);
    }
    int main(void)
    {
        struct Twig bud = {"bud", NULL, NULL}, shoot = {"shoot", NULL, NULL};
        struct Twig bough = {"bough", NULL, &bud}, trunk = {"trunk", &bough, &shoot};
        climb(&trunk, 0);
    }
  prints: |
    trunk
    -bough
    --bud
    -shoot

tries:
  title: Words that share their beginnings
  about: [tries]
  question: >-
    Which text does each of your nodes stand for, and does a word end there or only pass through?
  explanation: >-
    In a *trie*, each link bears one letter, and a node stands for the text on the way to it from
    the root. Words that begin alike share those nodes, and the root is the empty text. So reaching
    a node shows only that some word begins that way. That a word ends there, or anything else about
    the words below, has to be stored at the node.
  steps:
    - Draw the trie for the failing input, with a letter on each link.
    - Write at each node what it stores, and mark those at which a word ends.
    - Follow the failing text from the root, and check what happens when a link is missing.
    - Try an empty text, a repeated word, and a word that is the beginning of another.
  python: |
    # "to", "toe" and "ten". Node 0 is the root.
    links = [{"t": 1}, {"o": 2, "e": 4}, {"e": 3}, {}, {"n": 5}, {}]
    is_word = [False, False, True, True, False, True]
    node = 0
    for letter in "toe":
        node = links[node][letter]
        print(letter, "leads to", "a word" if is_word[node] else "a beginning")
  cpp: |
    #include <iostream>
    #include <map>
    #include <string>
    int main()
    {
        // "to", "toe" and "ten". Node 0 is the root.
        std::map<char, int> links[] = {
            {{'t', 1}}, {{'o', 2}, {'e', 4}}, {{'e', 3}}, {}, {{'n', 5}}, {}};
        bool is_word[] = {false, false, true, true, false, true};
        int node = 0;
        for (char letter : std::string("toe")) {
            node = links[node].at(letter);
            std::cout << letter << " leads to " << (is_word[node] ? "a word\n" : "a beginning\n");
        }
    }
  prints: |
    t leads to a beginning
    o leads to a word
    e leads to a word

heaps:
  title: Keeping the most urgent item ready
  about: [heaps, priority-queues]
  question: Which item does your task need next, and is that the one that your heap has on top?
  explanation: >-
    A *heap* keeps one extreme item ready while others come and go, and the rest are in no useful
    order. Python's `heapq` gives the least, and C++'s `std::priority_queue` the greatest unless you
    ask otherwise. Pairs are compared part by part, so the later parts decide ties. An entry does
    not change or leave when the thing that it describes does.
  steps:
    - Say which item should come out next, and what decides a tie.
    - Check that your entries compare in that order, and that the heap gives that end.
    - List what is in the heap after each step of the failing input.
    - Look for an entry that is out of date when it comes out, and for a heap that is empty.
  python: |
    import heapq

    timers = []
    heapq.heappush(timers, 12)
    heapq.heappush(timers, 4)
    print("rings at", heapq.heappop(timers))
    heapq.heappush(timers, 7)  # set later, but due sooner
    print("next at", timers[0])
  cpp: |
    #include <functional>
    #include <iostream>
    #include <queue>
    #include <vector>
    int main()
    {
        std::priority_queue<int, std::vector<int>, std::greater<int>> timers; // least on top
        timers.push(12);
        timers.push(4);
        std::cout << "rings at " << timers.top() << '\n';
        timers.pop();
        timers.push(7); // set later, but due sooner
        std::cout << "next at " << timers.top() << '\n';
    }
  prints: |
    rings at 4
    next at 7

intervals:
  title: Stretches that overlap, touch or nest
  about: [intervals]
  question: >-
    What does your code do with two stretches that only touch, and with one that lies wholly inside
    another?
  explanation: >-
    Two stretches share what lies between the later start and the earlier end, if anything does.
    Nothing changes between one start or end and the next, so many stretches can be dealt with by
    going through those points in order. The one that starts last need not end last. Whether
    touching counts as overlapping is for the task to say.
  steps:
    - Draw the stretches of the failing input as bars above one line.
    - Check whether each is given by its end or its length, and whether the end belongs to it.
    - Go along the line in order, and write down what your code remembers at each point.
    - Try two that touch, two that are the same, and a short one inside a long one.
  python: |
    opens, closes = 9, 17
    for start, end in [(7, 10), (12, 13), (17, 20)]:
        shared = min(end, closes) - max(start, opens)
        print(f"rain from {start} to {end} wets the market for {max(shared, 0)} h")
  c: |
    #include <stdio.h>
    int main(void)
    {
        int opens = 9, closes = 17;
        int starts[] = {7, 12, 17}, ends[] = {10, 13, 20};
        for (int i = 0; i < 3; i++) {
            int from = starts[i] > opens ? starts[i] : opens;
            int to = ends[i] < closes ? ends[i] : closes;
            printf("rain from %d to %d wets the market for %d h\n", starts[i], ends[i],
                   to > from ? to - from : 0);
        }
    }
  prints: |
    rain from 7 to 10 wets the market for 1 h
    rain from 12 to 13 wets the market for 1 h
    rain from 17 to 20 wets the market for 0 h

backtracking:
  title: Choose, explore and take it back
  about: [backtracking]
  question: >-
    When your search comes back from trying one choice, is everything just as it was before that
    choice?
  explanation: >-
    *Backtracking* builds an answer one choice at a time. It makes a choice, explores all that can
    follow, and undoes the choice before it tries the next. All the attempts share one partial
    answer, so a finished one has to be copied if it is to be kept. Give a branch up early only when
    nothing that follows could save it.
  steps:
    - Say what one level of the search decides, and list its choices.
    - Draw the tree of choices for a tiny input, and mark the finished answers.
    - Pair each change that a choice makes with the line that undoes it, on every way out.
    - For each branch that you cut off, say why it can hold no answer that you need.
  python: |
    def add_scoop(cone):
        if len(cone) == 2:
            print(cone[0], "under", cone[1])
            return
        for flavour in ["mint", "plum"]:
            cone.append(flavour)  # choose
            add_scoop(cone)  # explore
            cone.pop()  # take it back


    add_scoop([])
  c: |
    #include <stdio.h>
    void add_scoop(const char *cone[], int *scoops)
    {
        const char *flavours[] = {"mint", "plum"};
        if (*scoops == 2) {
            printf("%s under %s\n", cone[0], cone[1]);
            return;
        }
        for (int i = 0; i < 2; i++) {
            cone[(*scoops)++] = flavours[i]; /* choose */
            add_scoop(cone, scoops);         /* explore */
            (*scoops)--;                     /* take it back */
        }
    }
    int main(void)
    {
        const char *cone[2] = {"", ""};
        int scoops = 0;
        add_scoop(cone, &scoops);
    }
  prints: |
    mint under mint
    mint under plum
    plum under mint
    plum under plum

graph-search:
  title: Reaching everything once
  about: [graph-search, graphs, breadth-first-search, depth-first-search]
  question: >-
    What is one place in your search, which moves lead out of it, and when does it count as seen?
  explanation: >-
    A search keeps the places that it has found but not yet explored, and a record of all that it
    has seen. Marking a place as soon as it is found keeps it from being added twice. Taking the
    oldest first, *breadth first*, reaches each place in the fewest moves. A place must include all
    that decides which moves are possible, which can be more than a position.
  steps:
    - Say what a place is, where the search starts, and whether a link works in both directions.
    - Draw the places and links of the failing input.
    - Write down what is waiting and what is marked after each step.
    - Check the places that can be reached in two ways, and those that cannot be reached at all.
  python: |
    from collections import deque

    seen, waiting = {0}, deque([0])  # a frog on stone 0 of a ring of six
    while waiting:
        stone = waiting.popleft()
        for jump in [2, 4]:
            landing = (stone + jump) % 6
            if landing not in seen:
                seen.add(landing)  # marked when found, so it waits only once
                waiting.append(landing)
                print("stone", landing, "is found from", stone)
  c: |
    #include <stdio.h>
    int main(void)
    {
        int seen[6] = {1}, waiting[6] = {0}; /* a frog on stone 0 of a ring of six */
        int front = 0, back = 1;
        while (front < back) {
            int stone = waiting[front++];
            for (int jump = 2; jump <= 4; jump += 2) {
                int landing = (stone + jump) % 6;
                if (!seen[landing]) {
                    seen[landing] = 1; /* marked when found, so it waits only once */
                    waiting[back++] = landing;
                    printf("stone %d is found from %d\n", landing, stone);
                }
            }
        }
    }
  prints: |
    stone 2 is found from 0
    stone 4 is found from 0

topological-order:
  title: Nothing before what it depends on
  about: [topological-order, topological-sort]
  question: >-
    When your code deals with an item, has it already dealt with everything that the item depends
    on?
  explanation: >-
    Count, for each item, how many others it is still waiting for. An item is ready when its count
    is 0, and finishing it lowers the count of each that depends on it. Whatever you work out for an
    item is final only once it is ready. Items that never become ready are in a circle, or depend on
    one.
  steps:
    - Draw the items, with an arrow from each to those that must wait for it.
    - Write beside each item how many arrows come in, and list those with none.
    - Follow the failing input, and cross out an item's arrows when it is finished.
    - Check what happens when several are ready at once, and when none is but some are left.
  python: |
    shoes_wait_for = 2
    for garment in ["socks", "trousers"]:  # these wait for nothing
        print(garment, "on")
        shoes_wait_for -= 1
        if shoes_wait_for == 0:  # only after the last of them
            print("shoes are ready")
  c: |
    #include <stdio.h>
    int main(void)
    {
        const char *garments[] = {"socks", "trousers"}; /* these wait for nothing */
        int shoes_wait_for = 2;
        for (int i = 0; i < 2; i++) {
            printf("%s on\n", garments[i]);
            shoes_wait_for--;
            if (shoes_wait_for == 0) /* only after the last of them */
                printf("shoes are ready\n");
        }
    }
  prints: |
    socks on
    trousers on
    shoes are ready

union-find:
  title: Groups that are known by their leaders
  about: [union-find, disjoint-sets]
  question: >-
    When you compare or join two groups, are you working with their leaders, or only with two of
    their members?
  explanation: >-
    Each item has a parent, and following parents ends at the group's *leader*, which is its own
    parent. Two items are in the same group exactly when they have the same leader. To join two
    groups, put one leader under the other, and keep what you know about a group at its leader.
    Chains stay short if the smaller group goes under the larger, or if each search shortens the
    path that it took.
  steps:
    - Draw an arrow from each item to its parent, after each join of the failing input.
    - Check that every comparison and every join first goes all the way to the leaders.
    - Check what happens when the two items are in the same group already.
    - Check that a group's figures are read and updated only at its leader.
  python: |
    def leader_of(parent, drop):
        while parent[drop] != drop:
            drop = parent[drop]
        return drop


    parent = [0, 0, 2, 2]  # four raindrops, in two puddles
    parent[leader_of(parent, 3)] = leader_of(parent, 1)  # drops 3 and 1 touch
    print("drop 3 has parent", parent[3], "and leader", leader_of(parent, 3))
  c: |
    #include <stdio.h>
    int leader_of(const int parent[], int drop)
    {
        while (parent[drop] != drop)
            drop = parent[drop];
        return drop;
    }
    int main(void)
    {
        int parent[] = {0, 0, 2, 2};                         /* four raindrops, in two puddles */
        parent[leader_of(parent, 3)] = leader_of(parent, 1); /* drops 3 and 1 touch */
        printf("drop 3 has parent %d and leader %d\n", parent[3], leader_of(parent, 3));
    }
  prints: |
    drop 3 has parent 2 and leader 0

shortest-paths:
  title: The first route found need not be the best
  about: [shortest-paths]
  question: >-
    At the moment when your code treats a place's cost as final, why can no cheaper route to it turn
    up?
  explanation: >-
    Keep the best cost known so far for each place, and lower it whenever a link offers a better
    one. If no link has a negative cost, the cheapest place that is not yet settled can get no
    cheaper, so settle that one next. With negative costs that is not so, and the links must be gone
    through again and again. If the cost of going on depends on how you arrived, that is part of the
    place.
  steps:
    - Say what a place is, what a link costs, and whether a cost can be negative.
    - Write down the best known cost of every place after each step, for the failing input.
    - >-
      Check that a cost can still be lowered after it is first found, and that old offers are
      skipped.
    - Check the start itself, and a place that cannot be reached.
  python: |
    to_mill, to_farm = 9, 2  # by the direct lanes from home
    print("the mill is found at", to_mill)
    farm_to_mill = 3  # the farm is nearer, so it is explored first
    if to_farm + farm_to_mill < to_mill:
        to_mill = to_farm + farm_to_mill
    print("the mill is settled at", to_mill)
  c: |
    #include <stdio.h>
    int main(void)
    {
        int to_mill = 9, to_farm = 2; /* by the direct lanes from home */
        printf("the mill is found at %d\n", to_mill);
        int farm_to_mill = 3; /* the farm is nearer, so it is explored first */
        if (to_farm + farm_to_mill < to_mill)
            to_mill = to_farm + farm_to_mill;
        printf("the mill is settled at %d\n", to_mill);
    }
  prints: |
    the mill is found at 9
    the mill is settled at 5

table-of-answers:
  title: Building on answers that you have kept
  about: [dynamic-programming, memoization, memoisation]
  question: >-
    What exactly does one entry of your table mean, and from which earlier entries does it follow?
  explanation: >-
    *Dynamic programming* answers each smaller version of a problem once, and keeps the answers in a
    table. To get an entry, consider every possible last step, and look up the answer for what came
    before it. So the entries that it needs must be filled in first. A case that is impossible needs
    a value that can never pass for a real answer.
  steps:
    - Say in one sentence what an entry means, with nothing left vague.
    - Work out the smallest entries by hand.
    - List the possible last steps, and the earlier entry that each one needs.
    - >-
      Fill in the table on paper for the failing input, and find the first entry at which yours
      differs.
  python: |
    # keys[n]: the fewest presses of "+1" and "double" that turn 1 into n
    keys = [0] * 7
    for n in range(2, 7):
        keys[n] = keys[n - 1] + 1  # the last press was "+1"
        if n % 2 == 0:
            keys[n] = min(keys[n], keys[n // 2] + 1)  # or it was "double"
    print("5 takes", keys[5], "and 6 takes", keys[6])
  c: |
    #include <stdio.h>
    int main(void)
    {
        /* keys[n]: the fewest presses of "+1" and "double" that turn 1 into n */
        int keys[7] = {0};
        for (int n = 2; n < 7; n++) {
            keys[n] = keys[n - 1] + 1; /* the last press was "+1" */
            if (n % 2 == 0 && keys[n / 2] + 1 < keys[n])
                keys[n] = keys[n / 2] + 1; /* or it was "double" */
        }
        printf("5 takes %d and 6 takes %d\n", keys[5], keys[6]);
    }
  prints: |
    5 takes 3 and 6 takes 3

two-way-table:
  title: A table with two indexes
  about: [dynamic-programming-2d]
  question: >-
    Which two things say how far the work has got, and is that all that the remaining choices depend
    on?
  explanation: >-
    Sometimes one number cannot describe a smaller problem: it takes a row and a column, a position
    in each of two lists, or an item and a budget. The table then has an index for each. An entry
    still follows from a few others, which have to be filled in before it. The first row and column
    lack some of those neighbours, and so need care of their own.
  steps:
    - Say what the two indexes stand for, and what an entry means.
    - >-
      Draw an arrow to one entry from each that it needs, and choose an order that fills those
      first.
    - Work out the edges of the table by hand, and decide how an impossible entry is marked.
    - Fill in a tiny table on paper, compare it with yours, and check where the answer stands.
  python: |
    # Each glass in a tower spills half of what it gets to either side below.
    poured = [[16, 0, 0], [0, 0, 0], [0, 0, 0]]
    for row in range(1, 3):
        for glass in range(row + 1):
            above_left = poured[row - 1][glass - 1] if glass > 0 else 0  # the edge
            poured[row][glass] = (above_left + poured[row - 1][glass]) // 2
    print(poured[2][0], poured[2][1], poured[2][2])
  c: |
    #include <stdio.h>
    int main(void)
    {
        /* Each glass in a tower spills half of what it gets to either side below. */
        int poured[3][3] = {{16}};
        for (int row = 1; row < 3; row++) {
            for (int glass = 0; glass <= row; glass++) {
                int above_left = glass > 0 ? poured[row - 1][glass - 1] : 0; /* the edge */
                poured[row][glass] = (above_left + poured[row - 1][glass]) / 2;
            }
        }
        printf("%d %d %d\n", poured[2][0], poured[2][1], poured[2][2]);
    }
  prints: |
    4 8 4

bits:
  title: A number as a row of switches
  about: [bits, bitwise-operators]
  question: >-
    If you write your numbers in binary, one above the other, what should happen in each column?
  explanation: >-
    Bit `k` of a number is worth 2 to the power `k`, and `1 << k` is the number with only that bit.
    `&` keeps the bits that are in both numbers, `|` those in either, and `^` those in just one,
    with no carry between columns. Shifting left moves every bit up, and the bits that you do not
    want stay until you mask them off. In C and C++ a plain `1` is an `int`, so write `1LL << k` for
    the high bits.
  steps:
    - Write the numbers of the failing input in binary, with bit 0 on the right.
    - Work out by hand what one column should give, and choose the operation that does that.
    - Print your values in binary after each step, and compare.
    - Check the highest bit that the task allows, and put brackets round each operation.
  python: |
    SALT, PEPPER, LEMON = 1 << 0, 1 << 1, 1 << 2
    chips = SALT | LEMON  # 101 in binary
    print(chips, "has pepper:", (chips & PEPPER) >> 1)
    chips ^= PEPPER  # flips that bit alone, to make 111
    print(chips, "has pepper:", (chips & PEPPER) >> 1)
  c: |
    #include <stdio.h>
    int main(void)
    {
        const int salt = 1 << 0, pepper = 1 << 1, lemon = 1 << 2;
        int chips = salt | lemon; /* 101 in binary */
        printf("%d has pepper: %d\n", chips, (chips & pepper) >> 1);
        chips ^= pepper; /* flips that bit alone, to make 111 */
        printf("%d has pepper: %d\n", chips, (chips & pepper) >> 1);
    }
  prints: |
    5 has pepper: 0
    7 has pepper: 1
