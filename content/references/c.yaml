name: cppreference
url: https://en.cppreference.com/w/
under: c/
language: c
folders: [/usr/share/cppreference/doc/html/en]
landmark: c/io.html
suffix: .html
shelves: [io, string/byte, memory, numeric/math, numeric/random, algorithm, program, chrono]

pages:
  # Declarations and types
  - page: language/declarations
    label: Declarations
    concepts: [variables, basics]
    errors: [compiler.undeclared, compiler.redeclared, compiler.unused,
      compiler.c90.late-declaration]
    words: [variable, declaration, declare, undeclared]
    syntax: [declaration]
    common: true
  - page: language/arithmetic_types
    label: Number types and their ranges
    concepts: [types, numbers]
    errors: [sanitizer.overflow, mistake.unsigned-countdown, compiler.comparison.signedness]
    words: [overflow, integer overflow, unsigned, long long, data type, float, floating point]
    names: [int, long, short, float, double, char, unsigned]
    also_cpp: true
  - page: language/initialization
    label: Initialization
    concepts: [variables]
    errors: [compiler.unset, mistake.unset, sanitizer.unset]
    words: [uninitialized, uninitialised, initialize, initialise, garbage value, garbage]
  - page: language/scope
    label: Scope
    concepts: [scope]
    errors: [compiler.undeclared.out-of-scope, compiler.undeclared.other-function,
      compiler.undeclared.loop-variable, compiler.unused.hides]
    words: [scope, global variable, local variable, shadowing]
  - page: language/lifetime
    label: How long a variable lives
    errors: [compiler.local-returned, sanitizer.dead-variable]
    words: [lifetime, dangling, dangling pointer]
  - page: language/storage_duration
    label: '`static`, `extern` and storage'
    errors: [linker.duplicate, sanitizer.stack-overflow.large-array]
    words: [static, extern, static variable, linkage]
    names: [static, extern]
  - page: language/const
    label: '`const`'
    errors: [compiler.const]
    words: [const, constant]
    names: [const]
  - page: language/conversion
    label: Implicit conversions
    errors: [compiler.conversion, compiler.assignment.type, compiler.arguments.type]
    words: [conversion, implicit conversion, promotion]
  - page: language/cast
    label: Casts
    words: [cast, casting, typecast]
    syntax: [cast_expression]
  - page: language/typedef
    label: '`typedef`'
    words: [typedef]
    names: [typedef]
    syntax: [type_definition]
  - page: language/enum
    label: '`enum`'
    words: [enum, enumeration]
    names: [enum]
    syntax: [enum_specifier]
  - page: language/sizeof
    label: '`sizeof`'
    errors: [compiler.array.sizeof-parameter, sanitizer.bounds.allocated-bytes,
      sanitizer.bounds.allocated-pointer]
    words: [sizeof, length of an array, size of an array, array length]
    names: [sizeof]
    syntax: [sizeof_expression]
  - page: types/boolean
    label: '`bool`'
    concepts: [booleans]
    words: [bool, boolean]
    names: [bool, stdbool.h]
  - page: types/limits
    label: '`INT_MAX` and other limits'
    concepts: [overflow]
    words: [int_max, int_min]
    names: [limits.h, float.h, climits, INT_MAX, INT_MIN]
    also_cpp: true
  - page: types/integer
    label: Integers of a fixed width
    words: [int64_t, int32_t, uint8_t]
    names: [stdint.h, inttypes.h, cstdint]
    also_cpp: true
  - page: types/size_t
    label: '`size_t`'
    words: [size_t]
    names: [size_t]
    also_cpp: true
  - page: types/NULL
    label: '`NULL`'
    errors: [sanitizer.null-pointer]
    words: ['null', null pointer]
    names: ['NULL']

  # Operators
  - page: language/operator_arithmetic
    label: Arithmetic and bitwise operators
    concepts: [operators, arithmetic, bit-manipulation]
    errors: [mistake.whole-division, mistake.caret-as-power, compiler.operator,
      compiler.zero-division, sanitizer.zero-division, sanitizer.shift, signal.arithmetic]
    words: [modulo, modulus, remainder, division, integer division, arithmetic, bitwise, xor,
      bit shift, operator]
  - page: language/operator_assignment
    label: Assignment
    errors: [compiler.assignment, mistake.reversed-operator, compiler.no-effect.self-assignment]
    words: [assignment operator, assign, lvalue]
  - page: language/operator_comparison
    label: Comparisons
    errors: [compiler.comparison, compiler.assignment-in-condition,
      compiler.assignment.in-condition, mistake.chained-comparison, compiler.no-effect.comparison,
      compiler.syntax.reversed-comparison]
    words: [comparison, compare]
  - page: language/operator_logical
    label: '`&&`, `||` and `!`'
    concepts: [logic]
    errors: [compiler.syntax.word-operator, mistake.bare-alternative, mistake.impossible-test]
    words: [logical operator, short circuit]
  - page: language/operator_incdec
    label: '`++` and `--`'
    words: [increment, decrement, postfix]
  - page: language/operator_member_access
    label: '`*`, `&`, `.` and `->`'
    errors: [compiler.member, compiler.pointer.not-a-pointer]
    words: [dereference, dereferencing, arrow, arrow operator, address of, ampersand]
  - page: language/operator_other
    label: Calls, `?:` and the comma
    errors: [compiler.no-effect.comma]
    words: [ternary, conditional operator]
    syntax: [conditional_expression]
  - page: language/operator_precedence
    label: Operator precedence
    errors: [compiler.precedence, compiler.assignment-in-condition.precedence,
      compiler.no-effect.pointer-step]
    words: [precedence, order of operations]
  - page: language/eval_order
    label: Order of evaluation
    errors: [compiler.order]
    words: [sequence point, order of evaluation]
  - page: language/behavior
    label: Undefined behaviour
    words: [undefined behavior, undefined behaviour]

  # Statements and functions
  - page: language/statements
    label: Statements and blocks
    errors: [compiler.semicolon, compiler.stray-semicolon, mistake.stray-semicolon, compiler.brace,
      compiler.indentation]
    words: [semicolon, brace, curly bracket]
  - page: language/if
    label: '`if` and `else`'
    concepts: [conditions, conditionals, control-flow]
    errors: [compiler.else, compiler.undeclared.elif, compiler.syntax.condition-parentheses,
      compiler.syntax.condition-split]
    words: [if statement, if else, else if, conditional, condition]
    names: [if, else]
    syntax: [if_statement]
    common: true
  - page: language/switch
    label: '`switch`'
    errors: [compiler.switch]
    words: [switch statement, switch case, fall through, fallthrough]
    names: [switch, case]
    syntax: [switch_statement]
  - page: language/for
    label: '`for` loops'
    concepts: [loops, iteration, control-flow]
    errors: [compiler.syntax.for-parts, compiler.no-effect.for-start, compiler.no-effect.for-step,
      compiler.c90.loop-declaration, mistake.backward-loop, mistake.shared-counter,
      limit.native-loop.backward]
    words: [for loop, for statement, loop, looping, iterate]
    names: [for]
    syntax: [for_statement]
  - page: language/while
    label: '`while` loops'
    concepts: [loops]
    errors: [compiler.frozen-loop, mistake.frozen-loop, limit.native-loop]
    words: [while loop, while statement, infinite loop, endless loop, loop]
    names: [while]
    syntax: [while_statement]
  - page: language/do
    label: '`do`-`while` loops'
    words: [do while, do while loop]
    names: [do]
    syntax: [do_statement]
  - page: language/break
    label: '`break`'
    errors: [compiler.break]
    words: [break statement, break out, break and continue]
    names: [break]
    syntax: [break_statement]
  - page: language/continue
    label: '`continue`'
    words: [continue statement, break and continue]
    names: [continue]
    syntax: [continue_statement]
  - page: language/functions
    label: Functions
    concepts: [functions, recursion, pass-by-value]
    errors: [compiler.arguments, compiler.recursion, sanitizer.stack-overflow,
      limit.native-recursion, mistake.changed-parameter]
    words: [function, parameter, argument, recursion, recursive, by value, stack overflow]
    syntax: [recursion]
  - page: language/function_declaration
    label: Function prototypes
    errors: [compiler.implicit-function, compiler.signature, linker.undefined]
    words: [prototype, implicit declaration, forward declaration, undefined reference]
  - page: language/return
    label: '`return`'
    errors: [compiler.no-return, compiler.return, sanitizer.no-return, mistake.return-in-loop,
      mistake.dropped-result]
    words: [return statement, return value]
    names: [return]
  - page: language/main_function
    label: '`main`'
    concepts: [compiling]
    errors: [linker.no-main, compiler.signature.main-parameters, compiler.signature.main-result]
    words: [main function, argc, argv, command line argument]
    names: [main]

  # Arrays, pointers and structures
  - page: language/array
    label: Arrays
    concepts: [arrays, lists, grids, two-pointers, sliding-window]
    errors: [compiler.array, compiler.assignment.array, sanitizer.index, sanitizer.bounds,
      sanitizer.array-size]
    words: [array, 2d array, out of bounds, matrix, index, buffer overflow]
    syntax: [array_declarator]
  - page: language/array_initialization
    label: Initializing arrays
    errors: [compiler.array.initializer, compiler.array.too-many-values,
      compiler.array.variable-initialized, mistake.unset.array]
    words: [initialize an array, initialise an array]
  - page: language/pointer
    label: Pointers
    concepts: [pointers, linked-structures]
    errors: [compiler.pointer, compiler.arguments.pointer-for-value,
      compiler.arguments.value-for-pointer, compiler.arguments.pointer-type,
      compiler.assignment.pointer-to-value, compiler.assignment.value-to-pointer,
      sanitizer.bad-address, sanitizer.unset.pointer, mistake.unset.pointer, signal.segmentation]
    words: [pointer, segfault, segmentation fault, by reference, function pointer,
      pointer arithmetic]
    syntax: [pointer_declarator]
  - page: language/struct
    label: '`struct`'
    concepts: [structs, structures, classes, linked-structures, linked-lists, trees]
    errors: [compiler.undeclared.struct-keyword, compiler.incomplete, compiler.member.unknown,
      compiler.semicolon.type]
    words: [struct, structure, linked list, binary tree]
    names: [struct]
    syntax: [struct_specifier]
  - page: language/union
    label: '`union`'
    words: [union]
    names: [union]
    syntax: [union_specifier]
  - page: memory/malloc
    label: '`malloc`'
    concepts: [memory, dynamic-memory, linked-structures]
    errors: [sanitizer.bounds.allocated-string, sanitizer.bounds.block]
    words: [malloc, dynamic memory, allocate, the heap, dynamic allocation]
    names: [malloc]
    man: malloc.3
    also_cpp: true
  - page: memory/calloc
    label: '`calloc`'
    words: [calloc]
    names: [calloc]
    man: calloc.3
    also_cpp: true
  - page: memory/realloc
    label: '`realloc`'
    words: [realloc, dynamic array, grow an array]
    names: [realloc]
    man: realloc.3
    also_cpp: true
  - page: memory/free
    label: '`free`'
    concepts: [memory]
    errors: [sanitizer.use-after-free, sanitizer.bad-free, compiler.pointer.free]
    words: [memory leak, double free, use after free, free memory, free the memory]
    names: [free]
    man: free.3

  # Strings
  - page: string/byte
    label: Strings
    concepts: [strings, text, c-strings]
    errors: [sanitizer.bounds.unterminated, sanitizer.bounds.ran-off-string,
      sanitizer.index.unterminated]
    words: [string, null terminator, null terminated, char array]
    names: [string.h]
    man: string.3
  - page: language/string_literal
    label: String literals
    errors: [sanitizer.bad-address.literal, compiler.const.literal, compiler.syntax.open-quote]
    words: [string literal]
  - page: language/character_constant
    label: Characters
    errors: [compiler.syntax.string-in-single-quotes, compiler.syntax.several-characters,
      compiler.assignment.string-to-char, compiler.comparison.literal-character,
      compiler.arguments.char-for-string]
    words: [single quote, character]
  - page: language/escape
    label: Escape sequences
    errors: [compiler.syntax.backslash]
    words: [escape sequence, backslash]
    also_cpp: true
  - page: language/ascii
    label: The ASCII chart
    words: [ascii]
    also_cpp: true
  - page: string/byte/strlen
    label: '`strlen`'
    words: [strlen, length of a string, string length]
    names: [strlen]
    man: strlen.3
  - page: string/byte/strcmp
    label: '`strcmp`'
    errors: [compiler.comparison.strings, mistake.compared-strings]
    words: [strcmp, compare strings, compare two strings, comparing strings]
    names: [strcmp]
    man: strcmp.3
  - page: string/byte/strcpy
    label: '`strcpy`'
    errors: [sanitizer.bounds.text-too-long]
    words: [strcpy, copy a string]
    names: [strcpy]
    man: strcpy.3
    also_cpp: true
  - page: string/byte/strncpy
    label: '`strncpy`'
    words: [strncpy]
    names: [strncpy]
    man: strncpy.3
    also_cpp: true
  - page: string/byte/strcat
    label: '`strcat`'
    errors: [compiler.operator.joined-literals, mistake.text-plus-number]
    words: [strcat, concatenate]
    names: [strcat]
    man: strcat.3
  - page: string/byte/strchr
    label: '`strchr`'
    words: [strchr]
    names: [strchr]
    man: strchr.3
    also_cpp: true
  - page: string/byte/strstr
    label: '`strstr`'
    words: [strstr, substring]
    names: [strstr]
    man: strstr.3
  - page: string/byte/strtok
    label: '`strtok`'
    words: [strtok, split, tokenize]
    names: [strtok]
    man: strtok.3
  - page: string/byte/strtol
    label: '`strtol`'
    words: [strtol, string to int, string to a number, string to an integer]
    names: [strtol, strtoll]
    man: strtol.3
  - page: string/byte/atoi
    label: '`atoi`'
    words: [atoi]
    names: [atoi, atol]
    man: atoi.3
    also_cpp: true
  - page: string/byte/toupper
    label: '`toupper`'
    words: [toupper, uppercase, upper case]
    names: [toupper]
    man: toupper.3
    also_cpp: true
  - page: string/byte/tolower
    label: '`tolower`'
    words: [tolower, lowercase, lower case]
    names: [tolower]
    man: tolower.3
    also_cpp: true
  - page: string/byte/isdigit
    label: '`isdigit`'
    words: [isdigit]
    names: [isdigit]
    man: isdigit.3
    also_cpp: true
  - page: string/byte/isalpha
    label: '`isalpha`'
    words: [isalpha]
    names: [isalpha]
    man: isalpha.3
    also_cpp: true
  - page: string/byte/memset
    label: '`memset`'
    words: [memset]
    names: [memset]
    man: memset.3
    also_cpp: true
  - page: string/byte/memcpy
    label: '`memcpy`'
    words: [memcpy]
    names: [memcpy]
    man: memcpy.3
    also_cpp: true
  - page: string/byte/memmove
    label: '`memmove`'
    errors: [sanitizer.overlap]
    words: [memmove]
    names: [memmove]
    man: memmove.3
    also_cpp: true

  # Input and output
  - page: io
    label: Input and output
    concepts: [input-output]
    words: [stdio]
    names: [stdio.h]
    man: stdio.3
    common: true
  - page: io/fprintf
    label: '`printf` and its formats'
    concepts: [output, formatting]
    errors: [compiler.format, compiler.implicit-function.print]
    words: [printf, sprintf, snprintf, format specifier]
    names: [printf, fprintf, sprintf, snprintf]
    man: printf.3
    also_cpp: true
    common: true
  - page: io/fscanf
    label: '`scanf` and its formats'
    concepts: [input]
    errors: [compiler.format.scanf-address, compiler.format.scanf-array,
      compiler.format.scanf-precision, compiler.format.scanf-string-into-char,
      compiler.format.scanf-type, sanitizer.scanf-address]
    words: [scanf, sscanf, fscanf]
    names: [scanf, fscanf, sscanf]
    man: scanf.3
    also_cpp: true
  - page: io/fgets
    label: '`fgets`'
    errors: [compiler.implicit-function.removed, mistake.leftover-newline]
    words: [fgets, read a line, user input, read input]
    names: [fgets, gets]
    man: fgets.3
  - page: io/getchar
    label: '`getchar`'
    words: [getchar]
    names: [getchar]
    man: getchar.3
    also_cpp: true
  - page: io/fopen
    label: '`fopen`'
    concepts: [files]
    words: [fopen, read a file, open a file, write to a file, text file, files]
    names: [fopen, FILE]
    man: fopen.3
  - page: io/feof
    label: The end of a file
    errors: [sanitizer.input-ended, run.input-ended, limit.native-loop.input-ended,
      limit.native-loop.read-failed]
    words: [eof, feof, end of file]
    names: [feof, EOF]
    man: feof.3

  # The rest of the library, and the preprocessor
  - page: algorithm/qsort
    label: '`qsort`'
    concepts: [sorting]
    words: [qsort, sort, sorting]
    names: [qsort]
    man: qsort.3
  - page: algorithm/bsearch
    label: '`bsearch`'
    concepts: [binary-search, searching]
    words: [bsearch, binary search]
    names: [bsearch]
    man: bsearch.3
  - page: numeric/math
    label: Mathematical functions
    concepts: [math]
    words: [logarithm, trigonometry]
    names: [math.h, cmath]
    also_cpp: true
  - page: numeric/math/pow
    label: '`pow`'
    errors: [compiler.operator.power]
    words: [pow, exponent, power of]
    names: [pow]
    man: pow.3
    also_cpp: true
  - page: numeric/math/sqrt
    label: '`sqrt`'
    words: [sqrt, square root]
    names: [sqrt]
    man: sqrt.3
    also_cpp: true
  - page: numeric/math/fmod
    label: '`fmod`'
    errors: [compiler.operator.remainder]
    words: [fmod]
    names: [fmod]
    man: fmod.3
    also_cpp: true
  - page: numeric/math/round
    label: '`round`'
    words: [rounding, round to, round up, round down, round a number]
    names: [round, lround]
    man: round.3
    also_cpp: true
  - page: numeric/random/rand
    label: '`rand`'
    concepts: [random]
    words: [rand, srand, random, random number]
    names: [rand, srand]
    man: rand.3
  - page: error/assert
    label: '`assert`'
    concepts: [testing]
    errors: [sanitizer.assertion]
    words: [assert, assertion]
    names: [assert, assert.h, cassert]
    man: assert.3
    also_cpp: true
  - page: error/errno
    label: '`errno`'
    words: [errno, perror]
    names: [errno, errno.h]
    man: errno.3
    also_cpp: true
  - page: program/exit
    label: '`exit`'
    errors: [run.exit-status]
    words: [exit code, exit status]
    names: [exit]
    man: exit.3
    also_cpp: true
  - page: preprocessor/include
    label: '`#include`'
    errors: [compiler.header-missing, compiler.directive]
    words: [header file, include directive]
    names: [include]
  - page: header
    label: The standard headers
    errors: [compiler.undeclared.header]
    words: [header, standard library]
  - page: preprocessor/replace
    label: '`#define`'
    concepts: [macros]
    errors: [compiler.define]
    words: [macro, preprocessor]
    names: [define]
    syntax: [preproc_def, preproc_function_def]
    also_cpp: true
  - page: preprocessor/conditional
    label: '`#if` and include guards'
    words: [ifdef, ifndef, include guard, header guard]
    names: [ifdef, ifndef]
    syntax: [preproc_ifdef]
    also_cpp: true
