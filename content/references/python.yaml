name: Python docs
url: https://docs.python.org/3/
language: python
folders: [/usr/share/doc/python3/html]
landmark: library/functions.html

pages:
  # Values and expressions
  - page: tutorial/introduction.html#numbers
    label: Numbers and arithmetic
    concepts: [variables, basics, arithmetic, numbers]
    words: [variable, arithmetic, integer, basics]
    pydoc: topics.numbers
    syntax: [assignment]
    common: true
  - page: reference/simple_stmts.html#assignment-statements
    label: Assignment
    concepts: [variables]
    errors: [python.syntax.assignment-backwards, python.syntax.assignment-to-call,
      python.syntax.declared-type, mistake.self-assignment, mistake.dropped-result.calculation,
      mistake.broken-swap]
    words: [assignment statement, assignment operator, assign, variable, swap]
    pydoc: topics.assignment
  - page: reference/simple_stmts.html#augmented-assignment-statements
    label: '`+=` and the other augmented assignments'
    concepts: [accumulators]
    errors: [python.syntax.increment, mistake.reversed-operator]
    words: [increment, decrement, augmented assignment]
    pydoc: topics.augassign
  - page: reference/expressions.html#binary-arithmetic-operations
    label: '`+`, `*`, `/`, `//` and `%`'
    concepts: [operators, integer-division]
    errors: [python.type-error.operands, python.type-error.arithmetic-on-text,
      python.type-error.remainder-of-text, python.type-error.repeat-count,
      python.type-error.decimal-position, python.type-error.whole-number-needed,
      python.call.missing-times]
    words: [modulo, modulus, remainder, floor division, integer division, division, operator]
    pydoc: topics.binary
  - page: reference/expressions.html#the-power-operator
    label: The power operator `**`
    errors: [mistake.caret-as-power, python.type-error.power-sign]
    words: [exponent, power of, power operator, squared]
    names: [pow]
    pydoc: topics.power
  - page: reference/expressions.html#operator-precedence
    label: Operator precedence
    words: [precedence, order of operations]
    pydoc: topics.operator-summary
  - page: reference/expressions.html#comparisons
    label: Comparisons
    errors: [python.syntax.assignment-in-condition, python.syntax.comparison-sign,
      python.syntax.half-comparison, python.type-error.compare,
      python.type-error.compare-with-collection, mistake.impossible-test,
      mistake.dropped-result.comparison]
    words: [comparison, compare, equality, greater than, less than]
    pydoc: topics.comparisons
  - page: reference/expressions.html#boolean-operations
    label: '`and`, `or` and `not`'
    concepts: [booleans, logic, boolean-logic]
    errors: [mistake.bare-alternative, mistake.impossible-test.equal-to-both,
      mistake.impossible-test.unequal-to-both, python.syntax.foreign-logic,
      python.type-error.bitwise-logic]
    words: [boolean, logical operator, short circuit, and operator, or operator]
    names: [and, or, not, bool]
    pydoc: topics.booleans
  - page: library/stdtypes.html#truth-value-testing
    label: What counts as true
    words: [truthy, falsy, truthiness, truth value]
    names: [True, False]
    pydoc: topics.truth
  - page: reference/expressions.html#membership-test-operations
    label: Testing with `in`
    errors: [python.type-error.in-string, python.type-error.in-single-value]
    words: [membership, in operator]
    names: [in]
    pydoc: topics.in
  - page: faq/programming.html#when-can-i-rely-on-identity-tests-with-the-is-operator
    label: When `is` differs from `==`
    errors: [mistake.is-for-equals]
    words: [identity, is operator]
    names: [is, id]
    pydoc: topics.comparisons
  - page: reference/expressions.html#conditional-expressions
    label: Conditional expressions
    words: [ternary, conditional expression]
    syntax: [conditional_expression]
  - page: library/stdtypes.html#bitwise-operations-on-integer-types
    label: Bitwise operations
    concepts: [bit-manipulation, bits]
    words: [bitwise, xor, bit shift, bitmask, bit manipulation]
    pydoc: topics.bitwise
  - page: tutorial/floatingpoint.html
    label: Why floating-point results are not exact
    concepts: [floating-point]
    words: [floating point, float, rounding error, precision]
    pydoc: topics.floating
  - page: library/constants.html#None
    label: '`None`'
    errors: [python.none]
    words: [nonetype, returns none, return none, prints none, get none, getting none]
    names: [None]
    pydoc: topics.bltin-null-object
  - page: faq/programming.html#how-do-i-convert-a-string-to-a-number
    label: Turning text into a number
    concepts: [conversion, types]
    errors: [python.not-a-number, python.type-error.input-as-number,
      python.type-error.add-to-number, python.type-error.convert-collection,
      mistake.impossible-test.text-and-number]
    words: [string to a number, string to number, string to int, string to an int,
      string to an integer, string to integer, invalid literal, type conversion, casting]
    pydoc: builtins.int
  - page: faq/programming.html#how-do-i-convert-a-number-to-a-string
    label: Turning a number into text
    errors: [python.type-error.add-to-string]
    words: [number to a string, number to string, int to string, int to a string, concatenate,
      concatenation]
    pydoc: builtins.str
  - page: reference/lexical_analysis.html#indentation
    label: Indentation
    errors: [python.indentation, python.syntax.braces, python.syntax.else-too-far-in]
    words: [indentation, indent, indented, indenting]
  - page: reference/lexical_analysis.html#keywords
    label: Keywords
    errors: [python.syntax.keyword-as-name, python.syntax.capital-keyword]
    words: [reserved word]
  - page: reference/lexical_analysis.html#comments
    label: Comments
    errors: [python.syntax.foreign-comment]
    words: [comment]
  - page: reference/index.html
    label: The language reference
    words: [language reference]
    members: topics

  # Control flow
  - page: tutorial/controlflow.html#if-statements
    label: '`if`, `elif` and `else`'
    concepts: [conditions, conditionals, branching, control-flow]
    errors: [python.syntax.else-if, python.syntax.else-with-condition, python.syntax.after-else,
      python.syntax.missing-condition]
    words: [if statement, if else, else if, elif, conditional, condition, if block, else block]
    names: [if, elif, else]
    syntax: [if_statement]
    pydoc: topics.if
    common: true
  - page: tutorial/controlflow.html#for-statements
    label: '`for` loops'
    concepts: [loops, iteration, control-flow, nested-loops]
    errors: [python.syntax.counting-for, python.syntax.for-without-in,
      python.type-error.item-as-index, python.type-error.condition-in-for,
      python.index-error.item-as-index, python.changed-size, mistake.changed-while-looping,
      mistake.loop-variable-set, mistake.changed-copy, mistake.shared-counter,
      mistake.reset-in-loop, limit.time.for, limit.time.growing]
    words: [for loop, for statement, for each, loop, looping, iterate, iterating, iteration]
    names: [for]
    syntax: [for_statement]
    pydoc: topics.for
  - page: reference/compound_stmts.html#the-while-statement
    label: '`while` loops'
    concepts: [loops, while-loops]
    errors: [mistake.frozen-loop, limit.time.while, limit.time.unchanging, limit.time.no-way-out,
      limit.time.stepped-over, limit.time.exit-not-reached, limit.output.in-loop,
      run.stopped.in-loop, python.index-error.while-too-far]
    words: [while loop, while statement, while true, infinite loop, endless loop, loop]
    names: [while]
    syntax: [while_statement]
    pydoc: topics.while
  - page: tutorial/controlflow.html#the-range-function
    label: '`range()`'
    errors: [python.type-error.loop-over-number, python.type-error.range-of-collection,
      python.index-error.range-too-far, python.value-error.zero-step,
      python.zero-division.range-from-zero, mistake.backward-loop]
    words: [range, off by one, count down]
    names: [range]
    pydoc: builtins.range
  - page: reference/simple_stmts.html#the-break-statement
    label: '`break`'
    errors: [python.syntax.jump-outside-loop, mistake.return-in-loop.break]
    words: [break statement, break out, exit a loop, exit the loop, stop a loop, stop the loop,
      break and continue]
    names: [break]
    syntax: [break_statement]
    pydoc: topics.break
  - page: reference/simple_stmts.html#the-continue-statement
    label: '`continue`'
    errors: [mistake.frozen-loop.continue, limit.time.continue]
    words: [continue statement, break and continue]
    names: [continue]
    syntax: [continue_statement]
    pydoc: topics.continue
  - page: tutorial/controlflow.html#pass-statements
    label: '`pass`'
    errors: [python.indentation.empty-block]
    words: [pass statement]
    names: [pass]
    pydoc: topics.pass
  - page: tutorial/controlflow.html#match-statements
    label: '`match`'
    words: [match statement, switch statement, pattern matching, match case]
    names: [match, case]
    syntax: [match_statement]
  - page: tutorial/datastructures.html#looping-techniques
    label: Ways to loop over collections
    words: [loop over a dictionary, loop through a dictionary, iterate over a dictionary]
    names: [.items]

  # Functions
  - page: tutorial/controlflow.html#defining-functions
    label: Defining functions
    concepts: [functions]
    errors: [python.arguments, python.signature, python.syntax.missing-def,
      python.syntax.def-without-brackets, python.syntax.value-as-parameter, python.call.not-called,
      python.call.stored-without-call, mistake.not-called]
    words: [function, def, parameter]
    names: [def]
    syntax: [function_definition]
    pydoc: topics.function
    common: true
  - page: reference/simple_stmts.html#the-return-statement
    label: '`return`'
    errors: [mistake.no-return, mistake.print-for-return, mistake.return-in-loop,
      mistake.unreachable, mistake.dropped-result, mistake.none-kept, python.none.from-print,
      python.none.never-returned, python.none.not-always-returned, python.none.printed-not-returned,
      python.none.given-to-exercise, python.syntax.return-outside-function,
      python.syntax.assignment-in-return]
    words: [return statement, return value, return a value, print and return, return and print,
      print vs return, return vs print, returns none]
    names: [return]
    pydoc: topics.return
  - page: faq/programming.html#what-is-the-difference-between-arguments-and-parameters
    label: Arguments and parameters
    words: [argument, parameter]
    pydoc: topics.calls
  - page: tutorial/controlflow.html#default-argument-values
    label: Default values of parameters
    concepts: [parameters]
    errors: [python.syntax.default-order]
    words: [default argument, default value, default parameter, optional argument,
      optional parameter]
    syntax: [default_parameter]
    pydoc: topics.function
  - page: faq/programming.html#why-are-default-values-shared-between-objects
    label: Why a default list is shared between calls
    concepts: [traps]
    errors: [mistake.mutable-default]
    words: [mutable default]
    pydoc: topics.function
  - page: tutorial/controlflow.html#keyword-arguments
    label: Keyword arguments
    concepts: [parameters]
    errors: [python.syntax.argument-order, python.arguments.given-twice,
      python.arguments.unknown-name]
    words: [keyword argument, named argument, positional argument, kwargs]
    pydoc: topics.calls
  - page: tutorial/controlflow.html#arbitrary-argument-lists
    label: '`*args`'
    words: [args, variadic, number of arguments]
    syntax: [list_splat_pattern]
    pydoc: topics.calls
  - page: tutorial/controlflow.html#lambda-expressions
    label: '`lambda`'
    words: [lambda, lambda function, anonymous function]
    names: [lambda]
    syntax: [lambda]
    pydoc: topics.lambda
  - page: tutorial/controlflow.html#documentation-strings
    label: Docstrings
    words: [docstring]
  - page: faq/programming.html#how-do-i-write-a-function-with-output-parameters-call-by-reference
    label: How arguments are passed
    errors: [mistake.changed-parameter]
    words: [by reference, by value]
  - page: tutorial/classes.html#python-scopes-and-namespaces
    label: Scopes
    concepts: [scope, closures]
    errors: [python.name-error.other-function, python.name-error.short-lived]
    words: [scope, namespace, local variable, nonlocal]
    names: [nonlocal]
    syntax: [nonlocal_statement]
    pydoc: topics.naming
  - page: faq/programming.html#what-are-the-rules-for-local-and-global-variables-in-python
    label: Local and global variables
    errors: [python.syntax.late-global, mistake.shadowed-builtin, python.call.builtin-hidden]
    words: [global, global variable]
    names: [global]
    syntax: [global_statement]
    pydoc: topics.global
  - page: faq/programming.html#why-am-i-getting-an-unboundlocalerror-when-the-variable-has-a-value
    label: Why a variable with a value is called unbound
    errors: [python.unset-variable.global, python.unset-variable.hides-function]
    words: [referenced before assignment]
    pydoc: topics.naming
  - page: library/sys.html#sys.getrecursionlimit
    label: The limit on recursion
    concepts: [recursion]
    errors: [python.recursion.too-deep]
    words: [recursion, recursive, recursive function, base case, recursion limit, recursion depth]
    names: [sys.setrecursionlimit, sys.getrecursionlimit]
    syntax: [recursion]
    pydoc: sys.getrecursionlimit
  - page: library/functools.html#functools.lru_cache
    label: Remembering results with `lru_cache`
    concepts: [dynamic-programming, memoization]
    errors: [limit.time.recursion]
    words: [memoization, memoisation, memoize, dynamic programming, lru_cache]
    names: [functools.lru_cache, functools.cache, lru_cache]
    pydoc: functools.lru_cache
  - page: glossary.html#term-decorator
    label: Decorators
    concepts: [decorators]
    words: [decorator]
    syntax: [decorator]
    pydoc: topics.function
  - page: tutorial/classes.html#generators
    label: Generators
    concepts: [generators]
    words: [generator, yield]
    names: [yield]
    syntax: [yield]
    pydoc: topics.yield
  - page: tutorial/classes.html#iterators
    label: Iterators
    concepts: [iterators]
    words: [iterator]
    names: [iter, next]
    pydoc: builtins.iter
  - page: glossary.html#term-iterable
    label: What is iterable
    errors: [python.type-error.not-iterable]
    words: [iterable]

  # Strings
  - page: library/stdtypes.html#textseq
    label: Strings
    concepts: [strings, text]
    errors: [python.syntax.unclosed-string, python.syntax.unclosed-long-string,
      python.syntax.apostrophe, run.curly-quotes]
    words: [string]
    names: [str]
    pydoc: builtins.str
  - page: library/stdtypes.html#string-methods
    label: String methods
    concepts: [strings, string-methods]
    errors: [mistake.dropped-result.string-method, python.attribute-error.string-method]
    words: [string method, uppercase, lowercase, upper case, lower case, capitalize]
    names: [.lower, .upper, .title, .capitalize, .startswith, .endswith, .isdigit, .isalpha,
      .isalnum, .isupper, .islower]
    members: builtins.str
    anchored: true
  - page: library/stdtypes.html#str.split
    label: '`str.split()`'
    concepts: [parsing]
    errors: [python.not-a-number.several]
    words: [split]
    names: [.split]
    pydoc: builtins.str.split
  - page: library/stdtypes.html#str.join
    label: '`str.join()`'
    errors: [python.type-error.join, python.attribute-error.join-backwards]
    words: [list to a string, list to string, list into a string, join strings]
    names: [.join]
    pydoc: builtins.str.join
  - page: library/stdtypes.html#str.strip
    label: '`str.strip()`'
    words: [strip, whitespace, trailing newline]
    names: [.strip, .rstrip, .lstrip]
    pydoc: builtins.str.strip
  - page: library/stdtypes.html#str.replace
    label: '`str.replace()`'
    names: [.replace]
    pydoc: builtins.str.replace
  - page: library/stdtypes.html#str.find
    label: '`str.find()`'
    words: [substring]
    names: [.find]
    pydoc: builtins.str.find
  - page: faq/design.html#why-are-python-strings-immutable
    label: Why a string cannot be changed
    errors: [python.type-error.string-changed]
    words: [immutable]
  - page: tutorial/inputoutput.html#formatted-string-literals
    label: f-strings
    concepts: [formatting]
    errors: [mistake.missing-f, python.syntax.f-string]
    words: [f string, fstring, string formatting, interpolation]
    syntax: [interpolation]
    pydoc: topics.formatstrings
  - page: library/string.html#formatspec
    label: Widths, decimals and alignment in formats
    errors: [python.value-error.format, python.type-error.percent-format]
    words: [decimal place, format specifier, padding, formatting]
    names: [format, .format]
    syntax: [format_specifier]
    pydoc: topics.formatstrings
  - page: reference/lexical_analysis.html#strings
    label: String literals and escapes
    errors: [python.syntax.backslash-in-string]
    words: [escape sequence, backslash, raw string, newline]
    pydoc: topics.strings

  # Collections
  - page: tutorial/introduction.html#lists
    label: Lists
    concepts: [lists, arrays, union-find]
    errors: [python.call.round-brackets, python.type-error.add-to-list]
    words: [list, array]
    names: [list]
    syntax: [list]
    pydoc: builtins.list
    common: true
  - page: tutorial/datastructures.html#more-on-lists
    label: List methods
    concepts: [lists]
    errors: [python.index-error.assigned-past-end, python.index-error.pop-from-empty,
      python.index-error.pop-position, python.type-error.pop-by-value,
      python.type-error.extend-by-item, python.value-error.not-there, python.attribute-error.adding]
    words: [append, list method, add to a list, remove from a list]
    names: [.append, .extend, .insert, .remove, .pop]
    members: builtins.list
  - page: library/stdtypes.html#common-sequence-operations
    label: Indexes, slices and other operations on sequences
    concepts: [slicing, two-pointers, sliding-window]
    errors: [python.index-error, python.type-error.index, python.type-error.not-indexable,
      python.type-error.comma-in-index, python.type-error.item-of-item]
    words: [slice, slicing, index, indexing, indices, index out of range, list index out of range,
      negative index, subscriptable, two pointers, sliding window]
    syntax: [slice]
    pydoc: topics.typesseq
  - page: tutorial/datastructures.html#list-comprehensions
    label: List comprehensions
    concepts: [comprehensions]
    words: [comprehension, list comprehension]
    syntax: [list_comprehension]
    pydoc: topics.lists
  - page: tutorial/classes.html#generator-expressions
    label: Generator expressions
    words: [generator expression]
    syntax: [generator_expression]
  - page: faq/programming.html#how-do-i-create-a-multidimensional-list
    label: Making a list of lists
    concepts: [grids, matrices, dynamic-programming-2d]
    errors: [mistake.shared-rows]
    words: [2d list, 2d array, nested list, list of lists, matrix, matrices, grid, two dimensional]
  - page: faq/programming.html#why-did-changing-list-y-also-change-list-x
    label: Why changing one list changed another
    concepts: [aliasing]
    words: [aliasing, alias, mutable, mutate, same list]
    pydoc: topics.objects
  - page: faq/programming.html#how-do-i-copy-an-object-in-python
    label: Copying a list or an object
    words: [copy a list, deep copy, shallow copy, deepcopy]
    names: [.copy]
    pydoc: copy
  - page: faq/programming.html#how-do-you-remove-duplicates-from-a-list
    label: Removing duplicates
    words: [duplicate]
  - page: faq/programming.html#how-do-you-remove-multiple-items-from-a-list
    label: Removing several items from a list
    errors: [mistake.changed-while-looping.removed, mistake.changed-while-looping.by-index,
      python.index-error.shrunk]
  - page: tutorial/datastructures.html#tuples-and-sequences
    label: Tuples and unpacking
    concepts: [tuples]
    errors: [python.unpacking, python.type-error.tuple-changed, python.type-error.add-to-tuple,
      python.type-error.list-and-tuple]
    words: [tuple, unpack, unpacking]
    names: [tuple]
    syntax: [pattern_list]
    pydoc: builtins.tuple
  - page: tutorial/datastructures.html#sets
    label: Sets
    concepts: [sets]
    errors: [python.type-error.no-positions]
    words: [sets, a set, the set, union, intersection]
    names: [set, frozenset]
    syntax: [set, set_comprehension]
    pydoc: builtins.set
  - page: library/stdtypes.html#set-types-set-frozenset
    label: Set methods
    names: [.add, .discard, .union, .intersection, .difference, .issubset]
    members: builtins.set
  - page: tutorial/datastructures.html#dictionaries
    label: Dictionaries
    concepts: [dictionaries, hashing, hash-maps, tries]
    errors: [python.key-error, python.syntax.equals-in-dictionary, python.attribute-error.key]
    words: [dictionary, dict, hash map, hashmap, hash table, key value]
    names: [dict]
    syntax: [dictionary, dictionary_comprehension]
    pydoc: topics.typesmapping
  - page: library/stdtypes.html#mapping-types-dict
    label: Dictionary methods
    names: [.keys, .values, .setdefault, .update]
    members: builtins.dict
    anchored: true
  - page: library/stdtypes.html#dict.get
    label: '`dict.get()`'
    errors: [python.key-error.first-update]
    names: [.get]
    pydoc: builtins.dict.get
  - page: glossary.html#term-hashable
    label: What can be a key
    errors: [python.type-error.unhashable]
    words: [hashable, unhashable]
    pydoc: builtins.hash
  - page: tutorial/datastructures.html#the-del-statement
    label: '`del`'
    words: [del]
    names: [del]
    syntax: [delete_statement]
    pydoc: topics.del
  - page: tutorial/datastructures.html#using-lists-as-stacks
    label: A list as a stack
    concepts: [stacks, monotonic-stack]
    words: [stack]
    pydoc: builtins.list.pop
  - page: howto/sorting.html
    label: Sorting
    concepts: [sorting, greedy, intervals]
    errors: [python.type-error.unsortable, python.arguments.unnamed-key]
    words: [sort, sorting, sorted, sort key, ascending, descending]
    names: [sorted, .sort]
    pydoc: builtins.sorted
  - page: faq/design.html#why-doesn-t-list-sort-return-the-sorted-list
    label: Why `sort()` returns `None`
    errors: [mistake.none-kept.in-place, python.none.changed-in-place]
    pydoc: builtins.list.sort
  - page: faq/programming.html#my-program-is-too-slow-how-do-i-speed-it-up
    label: Making a program faster
    concepts: [complexity]
    errors: [limit.time.nested]
    words: [too slow, speed up, faster, time complexity, big o]

  # Built-in functions
  - page: library/functions.html
    label: Built-in functions
    words: [built in function, builtin]
    members: builtins
    anchored: true
  - page: library/functions.html#print
    label: '`print()`'
    concepts: [output, input-output, printing]
    errors: [python.syntax.print-without-brackets]
    words: [print, printing, same line]
    names: [print]
    pydoc: builtins.print
    common: true
  - page: library/functions.html#input
    label: '`input()`'
    concepts: [input, input-output]
    errors: [python.input-ended, python.arguments.input]
    words: [user input, read input, keyboard input, stdin]
    names: [input]
    pydoc: builtins.input
  - page: library/functions.html#len
    label: '`len()`'
    errors: [python.attribute-error.length, python.type-error.no-length]
    words: [len, length]
    names: [len]
    pydoc: builtins.len
    common: true
  - page: library/functions.html#int
    label: '`int()`'
    names: [int]
    pydoc: builtins.int
    common: true
  - page: library/functions.html#float
    label: '`float()`'
    errors: [python.not-a-number.decimal]
    names: [float]
    pydoc: builtins.float
  - page: library/functions.html#round
    label: '`round()`'
    words: [rounding, round to, round up, round down, round a number]
    names: [round]
    pydoc: builtins.round
  - page: library/functions.html#enumerate
    label: '`enumerate()`'
    words: [enumerate]
    names: [enumerate]
    pydoc: builtins.enumerate
  - page: library/functions.html#zip
    label: '`zip()`'
    words: [zip]
    names: [zip]
    pydoc: builtins.zip
  - page: library/functions.html#sum
    label: '`sum()`'
    errors: [python.type-error.sum-of-items]
    names: [sum]
    pydoc: builtins.sum
  - page: library/functions.html#min
    label: '`min()`'
    errors: [python.value-error.nothing-to-choose]
    words: [minimum, smallest]
    names: [min]
    pydoc: builtins.min
  - page: library/functions.html#max
    label: '`max()`'
    errors: [python.value-error.nothing-to-choose]
    words: [maximum, largest]
    names: [max]
    pydoc: builtins.max
  - page: library/functions.html#reversed
    label: '`reversed()`'
    words: [reverse, reversed, backwards]
    names: [reversed, .reverse]
    pydoc: builtins.reversed
  - page: library/functions.html#isinstance
    label: '`isinstance()`'
    errors: [mistake.impossible-test.type-name]
    words: [isinstance, check the type]
    names: [isinstance, type]
    pydoc: builtins.isinstance
  - page: library/functions.html#ord
    label: '`ord()` and `chr()`'
    words: [ascii, ord, chr, character code]
    names: [ord, chr]
    pydoc: builtins.ord

  # Files and modules
  - page: tutorial/inputoutput.html#reading-and-writing-files
    label: Reading and writing files
    concepts: [files]
    errors: [python.file-use, python.file-missing]
    words: [read a file, reading a file, read from a file, open a file, write a file,
      write to a file, text file, files]
    names: [open, .readline, .readlines, .read, .write]
    pydoc: builtins.open
  - page: reference/compound_stmts.html#the-with-statement
    label: '`with`'
    concepts: [context-managers]
    words: [with statement, with open, context manager]
    names: [with]
    syntax: [with_statement]
    pydoc: topics.with
  - page: tutorial/modules.html
    label: Modules and `import`
    concepts: [modules]
    errors: [python.import-error, python.module-missing, python.name-error.module-not-imported,
      python.name-error.function-not-imported, python.name-error.needs-module, python.call.module,
      python.attribute-error.module, run.module-clash]
    words: [import, importing, module, package]
    names: [import]
    pydoc: topics.import
  - page: library/__main__.html
    label: '`if __name__ == "__main__"`'
    concepts: [projects]
    words: [__main__, __name__]
    names: [__main__, __name__]
  - page: tutorial/venv.html
    label: Installing packages
    words: [pip, virtual environment, venv]

  # Classes
  - page: tutorial/classes.html#a-first-look-at-classes
    label: Classes
    concepts: [classes, objects, oop]
    errors: [python.attribute-error.class-not-object, python.arguments.no-object]
    words: [class, object oriented, oop, instance]
    names: [class]
    syntax: [class_definition]
    pydoc: topics.class
  - page: tutorial/classes.html#a-word-about-names-and-objects
    label: Two names for one object
    concepts: [aliasing]
    words: [same object]
    pydoc: topics.objects
  - page: tutorial/classes.html#class-objects
    label: Making objects with `__init__`
    errors: [mistake.constructor-name, python.arguments.no-constructor]
    words: [constructor, __init__, init]
    names: [__init__]
  - page: faq/programming.html#what-is-self
    label: '`self`'
    errors: [python.arguments.no-self, python.arguments.no-self-at-all,
      python.arguments.no-self-in-init, python.name-error.needs-self, python.name-error.no-self]
    words: [self]
    names: [self]
  - page: tutorial/classes.html#instance-objects
    label: Attributes of objects
    concepts: [linked-structures, linked-lists, trees]
    errors: [python.attribute-error.never-set, python.none.end-of-links]
    words: [attribute, linked list, binary tree]
    pydoc: topics.attribute-references
  - page: tutorial/classes.html#class-and-instance-variables
    label: Class and instance variables
    words: [class variable, instance variable, class attribute]
  - page: tutorial/classes.html#inheritance
    label: Inheritance
    concepts: [inheritance]
    words: [inheritance, inherit, subclass, superclass, parent class, base class, override,
      polymorphism]
    names: [super]
    pydoc: builtins.super
  - page: reference/datamodel.html#special-method-names
    label: Special methods such as `__str__`
    errors: [python.type-error.special-method]
    words: [dunder, magic method, special method, operator overloading, __str__, __repr__, __eq__,
      __lt__]
    names: [__str__, __repr__, __eq__, __lt__, __len__]
    pydoc: topics.customization
  - page: library/functions.html#property
    label: '`property`'
    words: [getter, setter]
    names: [property]
    pydoc: builtins.property

  # Errors
  - page: tutorial/errors.html#syntax-errors
    label: Syntax errors
    errors: [python.syntax]
    words: [syntax error, syntaxerror, invalid syntax]
    names: [SyntaxError]
    pydoc: builtins.SyntaxError
  - page: reference/compound_stmts.html
    label: The shape of compound statements
    errors: [python.syntax.missing-colon, python.syntax.stray-colon]
    words: [colon]
    pydoc: topics.compound
  - page: tutorial/errors.html#handling-exceptions
    label: Handling exceptions
    concepts: [exceptions, errors, error-handling]
    errors: [python.syntax.try-alone, limit.time.retrying]
    words: [exception, try except, try block, try catch, error handling, finally block]
    names: [try, except, finally]
    syntax: [try_statement]
    pydoc: topics.try
  - page: tutorial/errors.html#raising-exceptions
    label: Raising exceptions
    errors: [python.raised, python.bare-exception]
    words: [raise an exception, raise an error, throw an exception, custom exception]
    names: [raise]
    syntax: [raise_statement]
    pydoc: topics.raise
  - page: tutorial/errors.html#exceptions
    label: Reading a traceback
    concepts: [debugging]
    words: [traceback, stack trace]
    pydoc: topics.exceptions
  - page: reference/simple_stmts.html#the-assert-statement
    label: '`assert`'
    errors: [python.assertion]
    words: [assert, assertion]
    names: [assert]
    syntax: [assert_statement]
    pydoc: topics.assert
  - page: library/exceptions.html#NameError
    label: '`NameError`'
    errors: [python.name-error]
    words: [nameerror, name error, not defined]
    names: [NameError]
    pydoc: builtins.NameError
  - page: library/exceptions.html#UnboundLocalError
    label: '`UnboundLocalError`'
    errors: [python.unset-variable]
    words: [unboundlocalerror]
    names: [UnboundLocalError]
    pydoc: builtins.UnboundLocalError
  - page: library/exceptions.html#TypeError
    label: '`TypeError`'
    errors: [python.type-error, python.call]
    words: [typeerror, type error, not callable]
    names: [TypeError]
    pydoc: builtins.TypeError
  - page: library/exceptions.html#ValueError
    label: '`ValueError`'
    errors: [python.value-error]
    words: [valueerror, value error]
    names: [ValueError]
    pydoc: builtins.ValueError
  - page: library/exceptions.html#IndexError
    label: '`IndexError`'
    words: [indexerror, index error]
    names: [IndexError]
    pydoc: builtins.IndexError
  - page: library/exceptions.html#KeyError
    label: '`KeyError`'
    words: [keyerror, key error]
    names: [KeyError]
    pydoc: builtins.KeyError
  - page: library/exceptions.html#AttributeError
    label: '`AttributeError`'
    errors: [python.attribute-error]
    words: [attributeerror, attribute error, has no attribute]
    names: [AttributeError]
    pydoc: builtins.AttributeError
  - page: library/exceptions.html#ZeroDivisionError
    label: '`ZeroDivisionError`'
    errors: [python.zero-division]
    words: [zerodivisionerror, division by zero, divide by zero, dividing by zero]
    names: [ZeroDivisionError]
    pydoc: builtins.ZeroDivisionError
  - page: library/exceptions.html#RecursionError
    label: '`RecursionError`'
    errors: [python.recursion]
    words: [recursionerror, maximum recursion depth, stack overflow]
    names: [RecursionError]
    pydoc: builtins.RecursionError
  - page: library/exceptions.html#IndentationError
    label: '`IndentationError`'
    words: [indentationerror]
    names: [IndentationError]
    pydoc: builtins.IndentationError
  - page: library/exceptions.html#TabError
    label: '`TabError`'
    words: [taberror]
    names: [TabError]
    pydoc: builtins.TabError
  - page: library/exceptions.html#ImportError
    label: '`ImportError`'
    words: [importerror]
    names: [ImportError]
    pydoc: builtins.ImportError
  - page: library/exceptions.html#ModuleNotFoundError
    label: '`ModuleNotFoundError`'
    words: [modulenotfounderror, no module named]
    names: [ModuleNotFoundError]
    pydoc: builtins.ModuleNotFoundError
  - page: library/exceptions.html#FileNotFoundError
    label: '`FileNotFoundError`'
    words: [filenotfounderror, no such file]
    names: [FileNotFoundError]
    pydoc: builtins.FileNotFoundError
  - page: library/exceptions.html#PermissionError
    label: '`PermissionError`'
    words: [permissionerror]
    names: [PermissionError]
    pydoc: builtins.PermissionError
  - page: library/exceptions.html#OSError
    label: '`OSError`'
    words: [oserror]
    names: [OSError]
    pydoc: builtins.OSError
  - page: library/exceptions.html#EOFError
    label: '`EOFError`'
    words: [eoferror]
    names: [EOFError]
    pydoc: builtins.EOFError
  - page: library/exceptions.html#OverflowError
    label: '`OverflowError`'
    errors: [python.overflow]
    words: [overflowerror]
    names: [OverflowError]
    pydoc: builtins.OverflowError
  - page: library/exceptions.html#MemoryError
    label: '`MemoryError`'
    errors: [limit.memory]
    words: [memoryerror]
    names: [MemoryError]
    pydoc: builtins.MemoryError
  - page: library/exceptions.html#AssertionError
    label: '`AssertionError`'
    words: [assertionerror]
    names: [AssertionError]
    pydoc: builtins.AssertionError
  - page: library/exceptions.html#RuntimeError
    label: '`RuntimeError`'
    words: [runtimeerror]
    names: [RuntimeError]
    pydoc: builtins.RuntimeError
  - page: library/exceptions.html#NotImplementedError
    label: '`NotImplementedError`'
    words: [notimplementederror]
    names: [NotImplementedError]
    pydoc: builtins.NotImplementedError
  - page: library/exceptions.html#StopIteration
    label: '`StopIteration`'
    words: [stopiteration]
    names: [StopIteration]
    pydoc: builtins.StopIteration
  - page: library/exceptions.html#KeyboardInterrupt
    label: '`KeyboardInterrupt`'
    words: [keyboardinterrupt]
    names: [KeyboardInterrupt]
    pydoc: builtins.KeyboardInterrupt
  - page: library/exceptions.html#UnicodeDecodeError
    label: '`UnicodeDecodeError`'
    words: [unicodedecodeerror]
    names: [UnicodeDecodeError]
    pydoc: builtins.UnicodeDecodeError

  # The standard library
  - page: library/math.html
    label: '`math`'
    concepts: [math]
    errors: [python.value-error.domain]
    words: [square root, sqrt, math module, logarithm, trigonometry, factorial, gcd]
    names: [math]
    members: math
    anchored: true
  - page: library/random.html
    label: '`random`'
    concepts: [random]
    errors: [python.value-error.empty-range]
    words: [random, random number, shuffle, randint]
    names: [random]
    members: random
    anchored: true
  - page: library/statistics.html
    label: '`statistics`'
    words: [median, standard deviation]
    names: [statistics]
    members: statistics
    anchored: true
  - page: library/decimal.html
    label: '`decimal`'
    names: [decimal]
    members: decimal
  - page: library/fractions.html
    label: '`fractions`'
    words: [fraction]
    names: [fractions]
    members: fractions
    anchored: true
  - page: library/string.html
    label: '`string`'
    words: [punctuation]
    names: [string]
    members: string
    anchored: true
  - page: library/re.html
    label: Regular expressions
    concepts: [regular-expressions, regex]
    words: [regex, regexp, regular expression]
    names: [re]
    members: re
    anchored: true
  - page: library/collections.html
    label: '`collections`'
    words: [namedtuple]
    names: [collections]
    members: collections
    anchored: true
  - page: library/collections.html#collections.Counter
    label: '`Counter`'
    concepts: [counting]
    words: [frequency, occurrence]
    names: [collections.Counter, Counter, .most_common]
    members: collections.Counter
  - page: library/collections.html#collections.defaultdict
    label: '`defaultdict`'
    concepts: [graphs]
    words: [defaultdict, adjacency list]
    names: [collections.defaultdict, defaultdict]
    pydoc: collections.defaultdict
  - page: library/collections.html#collections.deque
    label: '`deque`'
    concepts: [queues, graphs, graph-search, topological-order]
    words: [queue, deque, bfs, breadth first]
    names: [collections.deque, deque, .popleft, .appendleft]
    members: collections.deque
  - page: library/heapq.html
    label: '`heapq`'
    concepts: [heaps, priority-queues, shortest-paths]
    words: [heap, heapq, priority queue, dijkstra]
    names: [heapq]
    members: heapq
    anchored: true
  - page: library/bisect.html
    label: '`bisect`'
    concepts: [binary-search, searching]
    words: [binary search, bisect]
    names: [bisect]
    members: bisect
    anchored: true
  - page: library/itertools.html
    label: '`itertools`'
    concepts: [backtracking, prefix-sums]
    words: [itertools, permutation, combination, prefix sum]
    names: [itertools]
    members: itertools
    anchored: true
  - page: library/functools.html
    label: '`functools`'
    words: [functools]
    names: [functools]
    members: functools
    anchored: true
  - page: library/operator.html
    label: '`operator`'
    words: [itemgetter]
    names: [operator]
    members: operator
    anchored: true
  - page: library/copy.html
    label: '`copy`'
    names: [copy]
    members: copy
    anchored: true
  - page: library/dataclasses.html
    label: Data classes
    words: [dataclass, data class]
    names: [dataclasses]
    members: dataclasses
    anchored: true
  - page: library/enum.html
    label: Enumerations
    words: [enum, enumeration]
    names: [enum]
    members: enum
  - page: library/typing.html
    label: Type hints
    concepts: [type-hints]
    words: [type hint, type annotation]
    names: [typing]
  - page: library/datetime.html
    label: Dates and times
    concepts: [dates]
    words: [datetime, date]
    names: [datetime]
    members: datetime
    anchored: true
  - page: library/time.html
    label: '`time`'
    names: [time]
    members: time
    anchored: true
  - page: library/csv.html
    label: '`csv`'
    concepts: [csv]
    words: [csv, csv file]
    names: [csv]
    members: csv
    anchored: true
  - page: library/json.html
    label: '`json`'
    concepts: [json]
    words: [json, jsondecodeerror]
    names: [json]
    members: json
    anchored: true
  - page: library/pathlib.html
    label: '`pathlib`'
    words: [pathlib, file path]
    names: [pathlib]
    members: pathlib
    anchored: true
  - page: library/os.path.html
    label: '`os.path`'
    names: [os.path]
    members: os.path
    anchored: true
  - page: library/os.html
    label: '`os`'
    names: [os]
    members: os
    anchored: true
  - page: library/sys.html
    label: '`sys`'
    words: [argv, command line argument]
    names: [sys, exit]
    members: sys
    anchored: true
  - page: library/argparse.html
    label: '`argparse`'
    words: [argparse]
    names: [argparse]
    members: argparse
    anchored: true
  - page: library/sqlite3.html
    label: '`sqlite3`'
    words: [sqlite, sqlite3]
    names: [sqlite3]
    members: sqlite3
  - page: library/unittest.html
    label: '`unittest`'
    concepts: [testing]
    words: [unittest, unit test]
    names: [unittest]
    members: unittest
  - page: library/doctest.html
    label: '`doctest`'
    words: [doctest]
    names: [doctest]
  - page: library/turtle.html
    label: Turtle graphics
    concepts: [turtle]
    words: [turtle]
    names: [turtle]
