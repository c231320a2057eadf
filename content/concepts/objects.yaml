objects:
  title: Each object keeps its own data
  about: [classes, objects, oop, methods, structs, structures, records,
          encapsulation, mistake.constructor-name, python.arguments.no-self,
          python.arguments.no-self-at-all, python.arguments.no-self-in-init,
          python.arguments.no-object, python.arguments.no-constructor,
          python.name-error.needs-self, python.name-error.no-self,
          python.attribute-error.never-set, python.attribute-error.class-not-object,
          compiler.class, compiler.member, compiler.undeclared.member,
          linker.undefined.missing-class]
  question: What does each object have to remember from one call to the next, and where is that kept?
  explanation: >-
    A class, or a struct, describes a kind of thing, and each *object* is one thing of that kind.
    Every object has its own set of variables, which last as long as it does. They get their first
    values when the object is made. A function's ordinary variables, in contrast, are gone when the
    call ends.
  steps:
    - List what one object must remember.
    - Check that each of those gets a value when the object is made, under the name that you use later.
    - Draw a box for each object, and follow the failing calls one at a time.
    - At each change, ask whether it is made to the object or to a variable of that call.
  python: |
    class Pencil:
        def __init__(self):
            self.length = 18

        def sharpen(self):
            self.length -= 1


    red, blue = Pencil(), Pencil()
    red.sharpen()
    print("red", red.length, "blue", blue.length)
  c: |
    #include <stdio.h>
    struct Pencil {
        int length;
    };
    void sharpen(struct Pencil *pencil)
    {
        pencil->length -= 1;
    }
    int main(void)
    {
        struct Pencil red = {18}, blue = {18};
        sharpen(&red);
        printf("red %d blue %d\n", red.length, blue.length);
    }
  cpp: |
    #include <iostream>
    class Pencil {
    public:
        int length = 18;
        void sharpen() { length -= 1; }
    };
    int main()
    {
        Pencil red, blue;
        red.sharpen();
        std::cout << "red " << red.length << " blue " << blue.length << '\n';
    }
  prints: |
    red 17 blue 18

inheritance:
  title: One class built on another
  about: [inheritance, polymorphism, virtual-functions, compiler.class.abstract,
          compiler.class.override, compiler.class.virtual-destructor, linker.undefined.virtual]
  question: Which class does that object really belong to, and whose version of the method runs?
  explanation: >-
    A class can be built on another, its *base*, and then has the base's methods too. It can replace
    one by defining a method with the same name and parameters. In C++, the base has to mark that
    method `virtual` if its own code is to use the replacement.
  steps:
    - Find the line that makes the object, and note its class.
    - Look for the method in that class, and then in its base.
    - Compare the two headings, word by word.
    - Check that the base's part of the object is set up too.
  python: |
    class Bell:
        def sound(self):
            return "dong"

    class BicycleBell(Bell):
        def sound(self):
            return "tring"

    for bell in [Bell(), BicycleBell()]:
        print(bell.sound())
  cpp: |
    #include <iostream>
    struct Bell {
        virtual ~Bell() = default;
        virtual const char *sound() { return "dong"; }
        void ring() { std::cout << sound() << '\n'; }
    };
    struct BicycleBell : Bell {
        const char *sound() override { return "tring"; }
    };
    int main()
    {
        Bell().ring();
        BicycleBell().ring();
    }
  prints: |
    dong
    tring

links:
  title: Following and changing links
  about: [linked-structures, lost-link, linked-lists, nodes, python.none.end-of-links]
  question: After each line that changes a link, which nodes can you still get to, and how?
  explanation: >-
    A *node* holds a value and a link to another node, or to nothing. The only way to a node is
    along a link, so a node that nothing leads to is lost, with all that comes after it. Before you
    change a link, make sure that you no longer need what it leads to, or have another way there.
  steps:
    - Draw the nodes as boxes, and every link and variable as an arrow.
    - Draw them again as they should be afterwards, and mark the arrows that differ.
    - Follow your code, and move one arrow for each assignment.
    - Look for the moment when a box that you need has no arrow left.
    - Try no nodes at all, a single node, and a change at each end.
  python: |
    class Clue:
        def __init__(self, place, next):
            self.place, self.next = place, next


    first = Clue("gate", Clue("well", Clue("oak", None)))
    first.next = first.next.next  # now nothing leads to the well
    print(first.place, "then", first.next.place)
  c: |
    #include <stdio.h>
    struct Clue {
        const char *place;
        struct Clue *next;
    };
    int main(void)
    {
        struct Clue oak = {"oak", NULL}, well = {"well", &oak}, first = {"gate", &well};
        first.next = first.next->next; /* now the trail misses the well */
        printf("%s then %s\n", first.place, first.next->place);
    }
  prints: |
    gate then oak

none:
  title: The value that means nothing is there
  about: [none, python.none, mistake.none-kept]
  question: Where did that value come from, and does that place always have something to give?
  explanation: >-
    `None` is Python's value for "nothing". You get it from a function that returns nothing, from a
    method that changes a list in place, and from some look-ups that find nothing. The error comes
    later, on the line that tries to use it.
  steps:
    - Find out which value on the failing line is nothing.
    - Go back to the line that gave it that value.
    - Decide whether there should always be a real value there, or whether nothing is a fair answer.
    - In the first case mend the source, and in the second test for nothing before you use it.
  python: |
    owners = {"red scarf": "Ida"}
    for thing in ["red scarf", "odd glove"]:
        owner = owners.get(thing)  # gives None when it finds nothing
        if owner is None:
            print("nobody claims the", thing)
        else:
            print(owner.upper() + ", your", thing)
  prints: |
    IDA, your red scarf
    nobody claims the odd glove

pointers:
  title: What a pointer points to
  about: [pointers, crashed, sanitizer.null-pointer, sanitizer.bad-address, sanitizer.unset.pointer,
          signal.segmentation, signal.crash, mistake.unset.pointer, compiler.pointer,
          compiler.comparison.pointer, compiler.member.needs-arrow, compiler.member.needs-dot,
          compiler.arguments.pointer-for-value, compiler.arguments.value-for-pointer,
          compiler.assignment.pointer-to-value, compiler.assignment.value-to-pointer]
  question: At the line that goes wrong, which piece of memory is your code reaching for, and is anything there?
  explanation: >-
    A *pointer* holds the address of something else. `&` gives a variable's address, and `*` or `->`
    goes to what is at an address. A null pointer leads nowhere, and one that was never set could
    lead anywhere, so neither may be followed.
  steps:
    - Draw each variable as a box, and each pointer as an arrow.
    - Find the line that last set each pointer that the failing line uses.
    - Check whether you need the address there, or the thing at that address.
    - Make sure that the arrow ends at a box before you follow it.
  c: |
    #include <stdio.h>
    int main(void)
    {
        int oven = 180;
        int *dial = NULL;
        if (dial == NULL)
            printf("not connected\n");
        dial = &oven;
        *dial += 20;
        printf("oven at %d\n", oven);
    }
  prints: |
    not connected
    oven at 200

lifetime:
  title: How long memory lasts
  about: [memory, dynamic-memory, memory-management, malloc, sanitizer.use-after-free,
          sanitizer.bad-free, sanitizer.dead-variable, sanitizer.bounds.allocated-bytes,
          sanitizer.bounds.allocated-pointer, compiler.local-returned, compiler.pointer.free]
  question: When does that piece of memory begin to be yours, how large is it, and when does it stop being yours?
  explanation: >-
    A function's own variables end when it returns. Memory that you ask for lasts until you give it
    back, which you do exactly once. A pointer keeps its address after the memory there has ended,
    so nothing about the pointer warns you.
  steps:
    - Find the line where the memory is made, and check its size.
    - Find the line where it ends, by being given back or because its block is over.
    - List every pointer that leads to it.
    - Check that all of their uses come between those two lines.
  c: |
    #include <stdio.h>
    #include <stdlib.h>
    int main(void)
    {
        int *skates = malloc(2 * sizeof *skates); /* hired: room for two ints */
        if (skates != NULL) {
            skates[0] = skates[1] = 38;
            printf("sizes %d and %d\n", skates[0], skates[1]);
            free(skates); /* handed back, after the last use */
        }
    }
  cpp: |
    #include <iostream>
    int main()
    {
        int *skates = new int[2]; // hired: room for two ints
        skates[0] = skates[1] = 38;
        std::cout << "sizes " << skates[0] << " and " << skates[1] << '\n';
        delete[] skates; // handed back, after the last use
    }
  prints: |
    sizes 38 and 38

exceptions:
  title: When a step cannot be done
  about: [exceptions, error-handling, exception-handling, python.raised, python.bare-exception,
          python.syntax.try-alone, sanitizer.exception, sanitizer.exception-with-message]
  question: Which step could not be done, and what should your program do when that happens?
  explanation: >-
    Code that cannot do its job can signal an *exception*. The lines after it are skipped, up to the
    nearest handler for that kind of exception. With no handler, the program stops. Handle one only
    where you have something sensible to do about it.
  steps:
    - Read which kind of exception it is, and find the line that it came from.
    - Decide whether it shows a fault in your code, or a situation that the task allows.
    - If it is a fault, mend the value that caused it.
    - If it is allowed, handle just that kind of exception, round just that step.
  python: |
    try:
        print("bread in")
        raise RuntimeError("the toaster is jammed")
    except RuntimeError as problem:
        print("cereal, since", problem)
  cpp: |
    #include <iostream>
    #include <stdexcept>
    int main()
    {
        try {
            std::cout << "bread in\n";
            throw std::runtime_error("the toaster is jammed");
        } catch (const std::runtime_error &problem) {
            std::cout << "cereal, since " << problem.what() << '\n';
        }
    }
  prints: |
    bread in
    cereal, since the toaster is jammed

constructors:
  title: An object is ready from the start
  about: [constructors, compiler.class.constructor, compiler.class.no-default-constructor]
  question: Just after one of your objects has been made, what does each of its variables hold?
  explanation: >-
    A *constructor* runs once, when an object is made, and has to give each of its variables a first
    value. Its parameters are gone when it ends, so whatever the object needs later must be stored.
    In C++, members get their values in the order in which the class declares them, and a number
    that is given none may hold anything.
  steps:
    - List the object's variables, and say what must always be true of them.
    - Find the place where each gets its first value.
    - >-
      Check that this stores into the object, and not into a parameter or a new variable of the same
      name.
    - Check that every method leaves true what you wrote in the first step.
  python: |
    class Kite:
        def __init__(self, bows):
            self.bows = bows  # kept in the object
            self.tail = bows * 30


    kite = Kite(4)
    print(kite.bows, "bows on", kite.tail, "cm")
  cpp: |
    #include <iostream>
    struct Kite {
        int bows, tail;
        explicit Kite(int count) : bows(count), tail(count * 30) {} // kept in the object
    };
    int main()
    {
        Kite kite(4);
        std::cout << kite.bows << " bows on " << kite.tail << " cm\n";
    }
  prints: |
    4 bows on 120 cm

ownership:
  title: One owner, who tidies up
  about: [ownership, destructors, smart-pointers, move-semantics]
  question: At each line, which one object owns that thing, and when does that owner's life end?
  explanation: >-
    An object's *destructor* runs when its life ends, however its block is left, and gives up
    whatever it owns. That works only if each thing has exactly one owner. A *move* hands the thing
    to a new owner, which gives up what it had, and must leave the old owner with nothing. A
    reference or a plain pointer owns nothing, and keeps nothing alive.
  steps:
    - Draw each thing that must be given up, with an arrow from its owner.
    - Move the arrow at each move, and check that the old owner is left with none.
    - Mark where each owner's life ends, and where one is given something new.
    - Check that each thing is given up exactly once, and is not used afterwards.
  cpp: |
    #include <iostream>
    #include <memory>
    #include <utility>
    struct Balloon {
        ~Balloon() { std::cout << "pop\n"; }
    };
    int main()
    {
        auto seller = std::make_unique<Balloon>();
        {
            auto child = std::move(seller);
            std::cout << (seller ? "the seller has it\n" : "the child has it\n");
        } // the owner's life ends here
        std::cout << "home\n";
    }
  prints: |
    the child has it
    pop
    home
