characters:
  title: Text is a row of characters
  about: [strings, letter-case, characters, text, string-methods, python.type-error.string-changed,
          python.attribute-error.string-method, compiler.comparison.literal-character]
  question: If you go through the text one character at a time, what does your code do with each?
  explanation: >-
    A string is a row of characters, and the computer takes each one literally. A space is a
    character like any other. A capital letter and its small letter are two different characters,
    until you turn one into the other.
  steps:
    - Write the failing text with each character in a box, spaces included.
    - Write the expected result underneath, in the same way.
    - Follow your code box by box, to the first that it treats wrongly.
    - Say what kind of character that is, and what the task wants done with that kind.
  python: |
    for character in "Z z":
        exact = "yes" if character == "z" else "no"
        lowered = "yes" if character.lower() == "z" else "no"
        print(f"[{character}] is z: {exact}, once lowered: {lowered}")
  c: |
    #include <ctype.h>
    #include <stdio.h>
    int main(void)
    {
        const char *snore = "Z z";
        for (int i = 0; snore[i] != '\0'; i++) {
            const char *exact = snore[i] == 'z' ? "yes" : "no";
            const char *lowered = tolower(snore[i]) == 'z' ? "yes" : "no";
            printf("[%c] is z: %s, once lowered: %s\n", snore[i], exact, lowered);
        }
    }
  prints: |
    [Z] is z: no, once lowered: yes
    [ ] is z: no, once lowered: no
    [z] is z: yes, once lowered: yes

c-strings:
  title: A string in an array of char
  about: [c-strings, mistake.compared-strings, compiler.comparison.strings,
          compiler.assignment.array, compiler.format.overflow, sanitizer.bounds.allocated-string,
          sanitizer.bounds.ran-off-string, sanitizer.bounds.text-too-long,
          sanitizer.bounds.unterminated, sanitizer.index.unterminated,
          sanitizer.bad-address.literal]
  question: What is in each place of your character array, and how does the program know where the text ends?
  explanation: >-
    In C, a string is an array of characters with the mark `'\0'` after the last one. The mark needs
    a place of its own, and functions read on until they meet it. The array's name stands for where
    it is, so `=` and `==` do not copy or compare its text. The functions in `<string.h>` do.
  steps:
    - Draw the array as boxes, and fill in the characters and the end mark.
    - Check that it has room for the longest text, and for the mark as well.
    - If you fill it character by character, find the line that puts the mark in.
    - Check that each copy or comparison works on the characters, and not on their address.
  c: |
    #include <stdio.h>
    #include <string.h>
    int main(void)
    {
        char pet[7] = "catnap"; /* six letters and the mark */
        pet[3] = '\0';          /* now it ends here */
        if (strcmp(pet, "cat") == 0)
            printf("%s has %zu letters\n", pet, strlen(pet));
    }
  prints: |
    cat has 3 letters

reading-input:
  title: Reading input as it is written
  about: [input-format, input, input-output, input-and-output, io, parsing, python.input-ended,
          python.not-a-number.several, python.not-a-number.empty, mistake.leftover-newline,
          run.input-ended, run.input-failed, limit.native-loop.input-ended,
          limit.native-loop.read-failed, sanitizer.input-ended, sanitizer.scanf-address,
          compiler.format.scanf-address, compiler.format.scanf-array, compiler.format.scanf-type,
          compiler.format.scanf-precision, compiler.format.scanf-string-into-char]
  question: Just after your program has read its input, what does each variable hold?
  explanation: >-
    Input arrives as characters, and each read uses some of them up. Your reads have to follow its
    layout: how many values there are, in which order, and what stands between them. Once one read
    takes too much or too little, all the later ones are out of step.
  steps:
    - Write out the failing input, with its spaces and line breaks.
    - Go through your reads in order, and cross out the characters that each one takes.
    - Print every variable just after it is read, and compare.
    - Mend the first read that goes wrong, and take the extra printing out again.
  python: |
    line = "3x4 rug"  # as if it had been typed
    size, thing = line.split()
    width, length = size.split("x")
    print(f"[{int(width)}] [{int(length)}] [{thing}]")
  c: |
    #include <stdio.h>
    int main(void)
    {
        const char *line = "3x4 rug"; /* sscanf reads this as scanf reads what is typed */
        int width, length;
        char thing[10];
        if (sscanf(line, "%dx%d %9s", &width, &length, thing) == 3) /* how many it read */
            printf("[%d] [%d] [%s]\n", width, length, thing);
    }
  prints: |
    [3] [4] [rug]

exact-output:
  title: Printing exactly what is asked
  about: [output-format, extra-output, stray-whitespace, output, printing, formatting,
          string-formatting, f-strings, mistake.missing-f, python.value-error.format,
          python.type-error.percent-format, compiler.format, compiler.stream]
  question: What is the first character at which your output and the expected output differ?
  explanation: >-
    Output is compared by a program, which cannot tell what you meant. Everything that you print is
    part of it, including prompts, labels and lines that were only for testing. Spaces and line
    breaks are characters too, and brackets round a piece of output make them visible.
  steps:
    - Put your output directly above the expected output.
    - Find the first place where they differ, counting spaces, digits and line breaks.
    - Find the line of your code that prints that place.
    - Make it print what the task shows, and nothing else.
  python: |
    locker, fee = 7, 2.5
    print(f"[{locker}]")
    print(f"[{locker:3}]")
    print(f"[{locker} ]")
    print(f"[{fee:.2f}]")
  c: |
    #include <stdio.h>
    int main(void)
    {
        int locker = 7;
        double fee = 2.5;
        printf("[%d]\n", locker);
        printf("[%3d]\n", locker);
        printf("[%d ]\n", locker);
        printf("[%.2f]\n", fee);
    }
  prints: |
    [7]
    [  7]
    [7 ]
    [2.50]

files:
  title: Working with a file
  about: [files, file-io, file-handling, python.file-missing, python.file-use]
  question: At that line, which file is open, what was it opened for, and how much of it has been read?
  explanation: >-
    A file is opened by its exact name, for reading or for writing. Opening it for writing empties
    it first. Each read carries on where the last one stopped, and a line that is read comes with
    its line break. Once a file is closed, it has to be opened again before it can be used.
  steps:
    - Compare the name in your code with the file's name, letter by letter.
    - Check that it is opened for what you do with it, and that the opening worked.
    - Check that every use comes between the opening and the closing.
    - Print what each read gives, between brackets.
  python: |
    with open("fridge.txt", "w") as note:
        note.write("feed the newt\n")
    with open("fridge.txt") as note:
        line = note.readline()
    print(line, end="")  # it has its own line break
  c: |
    #include <stdio.h>
    int main(void)
    {
        char line[40];
        FILE *note = fopen("fridge.txt", "w+"); /* to write, and then to read */
        if (note != NULL) {
            fputs("feed the newt\n", note);
            rewind(note); /* back to the start */
            if (fgets(line, sizeof line, note) != NULL)
                printf("%s", line); /* it has its own line break */
            fclose(note);
        }
    }
  prints: |
    feed the newt

streams:
  title: What each read takes from a stream
  about: [streams]
  question: After each read, which characters are still waiting in the stream?
  explanation: >-
    `>>` skips blanks and line breaks, takes one value, and leaves whatever follows it. `getline`
    skips nothing, and takes the rest of the current line, which just after a `>>` may be empty. A
    read that fails leaves the stream failed, so that later reads do nothing. Use the read itself as
    a condition to learn whether it worked.
  steps:
    - Write out the failing input, with a mark for each space and line break.
    - Go through your reads in order, and cross out the characters that each one takes.
    - Wherever a whole line is read after a single value, see what is left of the earlier line.
    - Print each value between brackets just after it is read, and compare.
  cpp: |
    #include <iostream>
    #include <sstream>
    #include <string>
    int main()
    {
        std::istringstream typed("north by west\n"); // it is read just as std::cin is
        std::string word, rest;
        typed >> word;
        std::getline(typed, rest);
        std::cout << '[' << word << "] [" << rest << "]\n";
        if (!(typed >> word))
            std::cout << "nothing is left\n";
    }
  prints: |
    [north] [ by west]
    nothing is left
