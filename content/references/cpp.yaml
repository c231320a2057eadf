name: cppreference
url: https://en.cppreference.com/w/
under: cpp/
language: cpp
folders: [/usr/share/cppreference/doc/html/en]
landmark: cpp/io.html
suffix: .html
shelves: [algorithm, container, utility, memory, iterator, numeric, numeric/math, io/manip, error,
  string/basic_string]

pages:
  # Declarations and types
  - page: language/declarations
    label: Declarations
    concepts: [variables, basics]
    errors: [compiler.undeclared, compiler.redeclared, compiler.unused]
    words: [variable, declaration, declare, not declared]
    syntax: [declaration]
    common: true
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
    label: How long an object lives
    errors: [compiler.local-returned, sanitizer.dead-variable]
    words: [lifetime, dangling, dangling pointer, dangling reference]
  - page: language/auto
    label: '`auto`'
    words: [auto]
    names: [auto]
  - page: language/cv
    label: '`const`'
    errors: [compiler.const]
    words: [const, constant]
    names: [const]
  - page: language/constexpr
    label: '`constexpr`'
    words: [constexpr]
    names: [constexpr]
  - page: language/static_cast
    label: '`static_cast`'
    errors: [mistake.whole-division.late-cast]
    words: [cast, casting, static_cast]
    names: [static_cast]
  - page: language/list_initialization
    label: Initializing with braces
    errors: [compiler.conversion.narrowing]
    words: [narrowing, brace initialization]
  - page: language/enum
    label: '`enum`'
    words: [enum, enum class, enumeration]
    names: [enum]
    syntax: [enum_specifier]
  - page: language/type_alias
    label: Type aliases
    words: [typedef, type alias]
    names: [typedef]
    syntax: [alias_declaration]
  - page: language/namespace
    label: Namespaces
    errors: [compiler.not-in-std]
    words: [namespace, using namespace]
    names: [namespace, using]
    syntax: [namespace_definition]
  - page: language/storage_duration
    label: '`static`, `extern` and storage'
    errors: [sanitizer.stack-overflow.large-array]
    words: [static, extern, static variable, linkage]
    names: [static, extern]
  - page: language/definition
    label: Definitions, and the rule of one
    errors: [linker.undefined, linker.duplicate, compiler.incomplete]
    words: [undefined reference, multiple definition, linker error]
  - page: language/sizeof
    label: '`sizeof`'
    errors: [compiler.array.sizeof-parameter]
    words: [sizeof]
    names: [sizeof]
    syntax: [sizeof_expression]
  - page: language/ub
    label: Undefined behaviour
    words: [undefined behavior, undefined behaviour]
  - page: types/numeric_limits
    label: '`std::numeric_limits`'
    words: [numeric_limits]
    names: [numeric_limits, limits]

  # Operators, statements and functions
  - page: language/operator_arithmetic
    label: Arithmetic and bitwise operators
    concepts: [operators, arithmetic, bit-manipulation, bits]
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
    concepts: [logic, booleans]
    errors: [mistake.bare-alternative, mistake.impossible-test]
    words: [logical operator, short circuit, boolean]
  - page: language/operator_incdec
    label: '`++` and `--`'
    words: [increment, decrement, postfix]
  - page: language/operator_member_access
    label: '`*`, `&`, `.` and `->`'
    errors: [compiler.member, compiler.pointer.not-a-pointer]
    words: [dereference, dereferencing, arrow, arrow operator, address of]
  - page: language/operator_other
    label: Calls, `?:` and the comma
    errors: [compiler.no-effect.comma]
    words: [ternary, conditional operator]
    syntax: [conditional_expression]
  - page: language/operator_precedence
    label: Operator precedence
    errors: [compiler.precedence, compiler.stream.precedence,
      compiler.assignment-in-condition.precedence, compiler.no-effect.pointer-step]
    words: [precedence, order of operations]
  - page: language/eval_order
    label: Order of evaluation
    errors: [compiler.order]
    words: [order of evaluation]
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
      mistake.backward-loop, mistake.shared-counter, limit.native-loop.backward]
    words: [for loop, for statement, loop, looping, iterate]
    names: [for]
    syntax: [for_statement]
  - page: language/range-for
    label: Range-based `for` loops
    concepts: [loops]
    errors: [compiler.range-for, mistake.changed-copy, mistake.changed-while-looping]
    words: [range based for, range based for loop, range for, for each]
    syntax: [for_range_loop]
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
    concepts: [functions, recursion, backtracking]
    errors: [compiler.arguments, compiler.signature, compiler.recursion, sanitizer.stack-overflow,
      limit.native-recursion]
    words: [function, parameter, argument, prototype, recursion, recursive, stack overflow]
    syntax: [recursion]
  - page: language/return
    label: '`return`'
    errors: [compiler.no-return, compiler.return, sanitizer.no-return, mistake.return-in-loop,
      mistake.dropped-result]
    words: [return statement, return value]
    names: [return]
  - page: language/main_function
    label: '`main`'
    errors: [linker.no-main, compiler.signature.main-parameters, compiler.signature.main-result]
    words: [main function, argc, argv, command line argument]
    names: [main]
  - page: language/default_arguments
    label: Default arguments
    words: [default argument, default parameter]
    syntax: [optional_parameter_declaration]
  - page: language/overload_resolution
    label: Which overload is called
    errors: [compiler.arguments.no-match]
    words: [overload, overloading, no matching function]
  - page: language/lambda
    label: Lambdas
    words: [lambda, lambda function, capture, comparator]
    syntax: [lambda_expression]
  - page: language/templates
    label: Templates
    concepts: [templates, generics]
    errors: [compiler.template]
    words: [template, typename, generic]
    names: [template, typename]
    syntax: [template_declaration]
  - page: language/exceptions
    label: Exceptions
    concepts: [exceptions, errors, error-handling]
    errors: [sanitizer.exception, sanitizer.exception-with-message]
    words: [exception, try catch, try block, throw]
    names: [try, catch, throw]
    syntax: [try_statement, throw_statement]
  - page: error/out_of_range
    label: '`std::out_of_range`'
    errors: [sanitizer.exception.position]
    words: [out_of_range]
    names: [out_of_range]
  - page: preprocessor/include
    label: '`#include`'
    errors: [compiler.header-missing, compiler.directive]
    words: [header file, include directive]
    names: [include]
  - page: header
    label: The standard headers
    errors: [compiler.undeclared.header]
    words: [header, standard library, stl]

  # Pointers, references and memory
  - page: language/reference
    label: References
    concepts: [references]
    errors: [mistake.changed-parameter, compiler.arguments.temporary]
    words: [by reference, by value, a reference, references, const reference, ampersand]
    syntax: [reference_declarator]
  - page: language/pointer
    label: Pointers
    concepts: [pointers, linked-structures, linked-lists, trees]
    errors: [compiler.pointer, compiler.arguments.pointer-for-value,
      compiler.arguments.value-for-pointer, compiler.arguments.pointer-type,
      compiler.assignment.pointer-to-value, compiler.assignment.value-to-pointer,
      sanitizer.bad-address, sanitizer.unset.pointer, mistake.unset.pointer, signal.segmentation]
    words: [pointer, segfault, segmentation fault, linked list, binary tree]
    syntax: [pointer_declarator]
  - page: language/nullptr
    label: '`nullptr`'
    errors: [sanitizer.null-pointer]
    words: [nullptr, 'null', null pointer]
    names: [nullptr, 'NULL']
  - page: language/array
    label: Built-in arrays
    concepts: [arrays]
    errors: [compiler.array, compiler.assignment.array, sanitizer.index, sanitizer.bounds,
      sanitizer.array-size]
    words: [array, 2d array, out of bounds]
    syntax: [array_declarator]
  - page: language/new
    label: '`new`'
    concepts: [memory, dynamic-memory, linked-structures]
    errors: [compiler.assignment.new]
    words: [dynamic memory, allocate, the heap, dynamic allocation, new and delete]
    names: [new]
    syntax: [new_expression]
  - page: language/delete
    label: '`delete`'
    concepts: [memory]
    errors: [sanitizer.use-after-free, sanitizer.bad-free, compiler.pointer.free]
    words: [memory leak, double free, use after free, new and delete]
    names: [delete]
    syntax: [delete_expression]
  - page: memory/unique_ptr
    label: '`std::unique_ptr`'
    concepts: [ownership]
    words: [unique_ptr, smart pointer, unique pointer]
    names: [unique_ptr, make_unique]
  - page: memory/shared_ptr
    label: '`std::shared_ptr`'
    words: [shared_ptr, shared pointer]
    names: [shared_ptr, make_shared]
  - page: language/raii
    label: RAII
    concepts: [ownership]
    words: [raii]
  - page: utility/move
    label: '`std::move`'
    words: [move semantics, rvalue, move constructor]
    names: [move]

  # Classes
  - page: language/classes
    label: Classes
    concepts: [classes, objects, oop, structs, constructors]
    errors: [compiler.class, compiler.semicolon.type, compiler.member.unknown]
    words: [class, struct, object oriented, oop]
    names: [class, struct]
    syntax: [class_specifier, struct_specifier]
  - page: language/member_functions
    label: Member functions
    errors: [compiler.const.method, compiler.class.no-object, compiler.class.undeclared-member,
      linker.undefined.missing-class]
    words: [member function, method]
  - page: language/default_constructor
    label: Default constructors
    errors: [compiler.class.no-default-constructor, compiler.class.constructor]
    words: [constructor, default constructor]
  - page: language/data_members
    label: Data members
    errors: [compiler.class.initializer-order]
    words: [data member, member variable, initializer list]
    syntax: [field_initializer_list]
  - page: language/copy_constructor
    label: Copy constructors
    errors: [compiler.class.no-copy]
    words: [copy constructor, deep copy, shallow copy]
  - page: language/destructor
    label: Destructors
    errors: [compiler.class.virtual-destructor]
    words: [destructor]
    syntax: [destructor_name]
  - page: language/rule_of_three
    label: The rule of three, five or zero
    words: [rule of three, rule of five, rule of zero]
  - page: language/access
    label: '`public` and `private`'
    errors: [compiler.class.private]
    words: [private, protected, access specifier, encapsulation]
    names: [public, private, protected]
  - page: language/this
    label: '`this`'
    words: [this pointer, this keyword]
    names: [this]
  - page: language/static
    label: Static members
    errors: [linker.undefined.static-member]
    words: [static member, static method]
  - page: language/friend
    label: '`friend`'
    words: [friend function, friend class]
    names: [friend]
    syntax: [friend_declaration]
  - page: language/derived_class
    label: Inheritance
    concepts: [inheritance]
    words: [inheritance, inherit, subclass, derived class, base class]
    syntax: [base_class_clause]
  - page: language/virtual
    label: Virtual functions
    concepts: [polymorphism]
    errors: [compiler.class.override, linker.undefined.virtual]
    words: [virtual, virtual function, polymorphism, override]
    names: [virtual, override]
    syntax: [virtual_specifier]
  - page: language/abstract_class
    label: Abstract classes
    errors: [compiler.class.abstract]
    words: [abstract class, pure virtual]
  - page: language/operators
    label: Operator overloading
    errors: [compiler.stream.unprintable, compiler.template.no-order]
    words: [operator overloading, overload an operator, overloaded operator]
    names: [operator]
    syntax: [operator_name]

  # Strings and streams
  - page: string/basic_string
    label: '`std::string`'
    concepts: [strings, text]
    errors: [mistake.compared-strings, mistake.text-plus-number, compiler.comparison.strings,
      compiler.operator.joined-literals, compiler.operator.string-and-character,
      compiler.syntax.string-in-single-quotes]
    words: [string, concatenate]
    names: [string]
  - page: string/basic_string/substr
    label: '`substr`'
    words: [substr, substring]
    names: [.substr]
  - page: string/basic_string/find
    label: '`string::find`'
    words: [npos]
    names: [string.npos, string.find]
  - page: string/basic_string/c_str
    label: '`c_str`'
    errors: [compiler.format.printf-string-object]
    words: [c_str]
    names: [.c_str]
  - page: string/basic_string/getline
    label: '`std::getline`'
    errors: [mistake.leftover-newline]
    words: [getline, read a line, whole line]
    names: [getline]
  - page: string/basic_string/stol
    label: '`std::stoi`'
    errors: [sanitizer.exception.not-a-number]
    words: [stoi, string to int, string to a number, string to an integer]
    names: [stoi, stol, stoll]
  - page: string/basic_string/to_string
    label: '`std::to_string`'
    errors: [compiler.operator.string-and-number]
    words: [to_string, int to string, number to a string]
    names: [to_string]
  - page: io/cout
    label: '`std::cout`'
    concepts: [output, input-output, streams]
    errors: [compiler.stream, compiler.no-effect.stream-comma]
    words: [cout, print, printing]
    names: [cout, cerr, iostream]
    common: true
  - page: io/basic_istream/operator_gtgt
    label: Reading with `>>`
    concepts: [input, input-output, streams]
    errors: [compiler.stream.backwards-in, compiler.stream.unreadable, run.input-failed,
      run.input-ended, sanitizer.input-ended, limit.native-loop.input-ended,
      limit.native-loop.read-failed]
    words: [cin, user input, read input]
    names: [cin]
    common: true
  - page: io/basic_istream/ignore
    label: '`cin.ignore`'
    errors: [mistake.leftover-newline]
    names: [.ignore]
  - page: io/manip/setprecision
    label: '`std::setprecision`'
    concepts: [formatting]
    words: [setprecision, decimal place]
    names: [setprecision]
  - page: io/manip
    label: '`setw`, `fixed` and other manipulators'
    words: [iomanip, setw, manipulator, formatting]
    names: [iomanip, setw, setfill, fixed]
  - page: io/basic_ifstream
    label: '`std::ifstream`'
    concepts: [files]
    words: [ifstream, read a file, open a file, read from a file, text file, files]
    names: [ifstream, fstream]
  - page: io/basic_ofstream
    label: '`std::ofstream`'
    words: [ofstream, write to a file, write a file]
    names: [ofstream]
  - page: io/basic_istringstream
    label: '`std::istringstream`'
    words: [stringstream, istringstream, split]
    names: [istringstream, stringstream, sstream]

  # Containers
  - page: container
    label: Containers
    words: [container]
  - page: container/vector
    label: '`std::vector`'
    concepts: [lists, arrays, vectors, grids, two-pointers, sliding-window, dynamic-programming,
      dynamic-programming-2d, union-find]
    errors: [sanitizer.container-bounds, sanitizer.exception.size, sanitizer.use-after-free.moved]
    words: [vector, list, dynamic array, matrix]
    names: [vector, .pop_back, .resize]
  - page: container/vector/push_back
    label: '`vector::push_back`'
    words: [push_back, append]
    names: [.push_back, .emplace_back]
  - page: container/vector/at
    label: '`vector::at`'
    errors: [sanitizer.container-bounds.at]
    words: [out of range]
    names: [vector.at]
  - page: container/vector/erase
    label: '`vector::erase`'
    errors: [mistake.changed-while-looping.native-iterator]
    words: [erase, invalidated]
  - page: container/array
    label: '`std::array`'
    names: [array]
  - page: container/map
    label: '`std::map`'
    concepts: [dictionaries, maps, tries]
    errors: [sanitizer.exception.missing-key, compiler.const.map-index]
    words: [map, dictionary, key value]
    names: [map, multimap]
  - page: container/unordered_map
    label: '`std::unordered_map`'
    concepts: [hashing, hash-maps, counting]
    words: [unordered_map, unordered map, hash map, hashmap, hash table]
    names: [unordered_map]
  - page: container/set
    label: '`std::set`'
    concepts: [sets]
    words: [sets, a set, the set, duplicate]
    names: [set, multiset]
  - page: container/unordered_set
    label: '`std::unordered_set`'
    words: [unordered_set, unordered set, hash set]
    names: [unordered_set]
  - page: container/stack
    label: '`std::stack`'
    concepts: [stacks, monotonic-stack]
    errors: [compiler.return.pop]
    words: [stack]
    names: [stack]
  - page: container/queue
    label: '`std::queue`'
    concepts: [queues, graphs, graph-search, topological-order]
    words: [queue, bfs, breadth first]
    names: [queue]
  - page: container/priority_queue
    label: '`std::priority_queue`'
    concepts: [heaps, priority-queues, shortest-paths]
    words: [priority_queue, priority queue, min heap, max heap, dijkstra]
    names: [priority_queue]
  - page: container/deque
    label: '`std::deque`'
    words: [deque]
    names: [deque]
  - page: container/list
    label: '`std::list`'
    names: [list]
  - page: utility/pair
    label: '`std::pair`'
    concepts: [tuples]
    words: [pair]
    names: [pair, make_pair]
  - page: utility/tuple
    label: '`std::tuple`'
    words: [tuple]
    names: [tuple, make_tuple, tie]
  - page: utility/optional
    label: '`std::optional`'
    names: [optional, nullopt]
  - page: iterator
    label: Iterators
    concepts: [iterators]
    errors: [compiler.member.through-iterator]
    words: [iterator]
    names: [iterator]

  # Algorithms
  - page: algorithm
    label: Algorithms
    names: [algorithm]
    common: true
  - page: algorithm/sort
    label: '`std::sort`'
    concepts: [sorting, greedy, intervals]
    words: [sort, sorting, ascending, descending]
    names: [sort]
  - page: algorithm/stable_sort
    label: '`std::stable_sort`'
    words: [stable sort, stable_sort]
    names: [stable_sort]
  - page: algorithm/find
    label: '`std::find`'
    concepts: [searching]
    words: [find_if, linear search]
    names: [find, find_if]
  - page: algorithm/count
    label: '`std::count`'
    words: [count_if]
    names: [count, count_if]
  - page: algorithm/lower_bound
    label: '`std::lower_bound`'
    concepts: [binary-search]
    words: [binary search, lower_bound]
    names: [lower_bound]
  - page: algorithm/min
    label: '`std::min`'
    errors: [compiler.template.mixed-types]
    words: [minimum]
    names: [min]
  - page: algorithm/max
    label: '`std::max`'
    words: [maximum]
    names: [max]
  - page: algorithm/max_element
    label: '`std::max_element`'
    words: [max_element, largest]
    names: [max_element]
  - page: algorithm/min_element
    label: '`std::min_element`'
    words: [min_element, smallest]
    names: [min_element]
  - page: algorithm/reverse
    label: '`std::reverse`'
    words: [reverse]
    names: [reverse]
  - page: algorithm/swap
    label: '`std::swap`'
    errors: [mistake.broken-swap]
    words: [swap]
    names: [swap]
  - page: algorithm/accumulate
    label: '`std::accumulate`'
    words: [accumulate]
    names: [accumulate]
  - page: algorithm/partial_sum
    label: '`std::partial_sum`'
    concepts: [prefix-sums]
    words: [prefix sum]
    names: [partial_sum]
  - page: algorithm/next_permutation
    label: '`std::next_permutation`'
    words: [permutation]
    names: [next_permutation]
  - page: numeric/random
    label: Random numbers
    concepts: [random]
    words: [random, random number]
    names: [random, mt19937]
