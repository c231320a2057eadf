# Structures, C++'s classes, and const.

compiler.member.needs-arrow:
  pattern: (?|is a pointer; did you mean to use '->'|which is of pointer type .*maybe you meant to use '->')
  title: '`${owner}` is a pointer, so it needs `->`'
  cause: A `.` takes a member of the structure itself, and `${owner}` only points to one.
  try: Write `${owner}->${member}`.
  example:
    c: |
      struct point { int x; };
      int main(void) {
          struct point a = {0}, *p = &a;
          return p.x;
      }
    line: 4

compiler.member.needs-dot:
  pattern: (?|^invalid type argument of '->'|^base operand of '->' has non-pointer type|^member reference type '.+' is not a pointer)
  title: '`${owner}` is not a pointer, so it needs `.`'
  cause: '`->` follows a pointer to a structure, and `${owner}` is not a pointer.'
  try: Write `${owner}.${member}`.
  example:
    c: |
      struct point { int x; };
      int main(void) {
          struct point a = {0};
          return a->x;
      }
    line: 4

compiler.member.of-array:
  pattern: (?|^request for member '(\w+)' in|^member reference base type '.+' is not a structure)
  when:
    member: ^(?:size|length)$
  title: '`${owner}` has no `${member}`'
  cause: A plain array, a pointer or a number has no members, so it cannot tell its own length.
  try: >-
    Keep the number of elements in a variable, or use `strlen` for a C string. In C++, `std::vector`
    has `size()`.
  example:
    cpp: |
      int main() {
          int marks[3] = {};
          return marks.size();
      }
    line: 3

compiler.member.of-function:
  pattern: (?|^request for member '\w+' in '\w+', which is of non-class type '(\w+)\(\)'|^member reference base type '(\w+) \(\)' is not|^empty parentheses interpreted as a function declaration()|^empty parentheses were disambiguated as a function())
  title: Empty parentheses declare a function here
  cause: >-
    `${text}` does not make an object: it says that there is a function which takes nothing and
    returns one.
  try: Leave out the `()`.
  example:
    cpp: |
      struct Timer { int ticks = 0; };
      int main() {
          Timer timer();
          return timer.ticks;
      }
    line: 3

compiler.member.not-a-structure:
  pattern: (?|^request for member '\w+' in|^member reference base type '.+' is not a structure)
  title: '`${owner}` has no members'
  cause: '`${member}` is asked of it, but it is not a structure or an object.'
  try: Check how `${owner}` is declared. If it is an array of structures, choose an element first.
  example:
    c: |
      int main(void) {
          int n = 0;
          return n.value;
      }
    line: 3

compiler.member.through-iterator:
  pattern: (?|(?:[iI]terator|_ptr)<.*has no member named '(\w+)'|^no member named '(\w+)' in '.*(?:[iI]terator|_ptr)<)
  when:
    text: \.
  title: '`${owner}` only leads to an object, so it needs `->`'
  cause: >-
    It is an iterator or a smart pointer, and `.` looks for `${1}` in that rather than in what it
    points to.
  try: Write `${owner}->${1}`.
  example:
    cpp: |
      #include <map>
      int main() {
          std::map<int, int> ages;
          auto it = ages.begin();
          return it.second;
      }
    line: 5

compiler.member.misspelt:
  pattern: (?|has no member named '(\w+)'|^no member named '(\w+)' in '(?!std))
  title: '`${owner}` has no member `${1}`'
  cause: There is one called `${similar}`.
  try: If that is the one you mean, correct the spelling.
  example:
    c: |
      struct box { int width; };
      int main(void) {
          struct box b = {0};
          return b.widht;
      }
    line: 4

compiler.member.unknown:
  pattern: (?|has no member named '(\w+)'|^no member named '(\w+)' in ')
  title: '`${owner}` has no member `${1}`'
  cause: Its type does not declare anything of that name.
  try: >-
    Look at the members that the type does have, and check that `${owner}` is the variable that you
    mean.
  example:
    c: |
      struct box { int width; };
      int main(void) {
          struct box b = {0};
          return b.depth;
      }
    line: 4

compiler.member.not-called:
  pattern: (?|^invalid use of (?:non-static )?member function|^reference to non-static member function must be called|^cannot convert '.+' from type '.+\(.+::\)\()
  title: A member function is named but not called
  cause: In `${text}` it has no parentheses, and without them it gives no value.
  try: Add `()` after its name.
  example:
    cpp: |
      struct Bag { int size() { return 0; } };
      int main() {
          Bag bag;
          return bag.size;
      }
    line: 4

compiler.class.private:
  pattern: |-
    (?|^'.*?(\w+)(?:\(.*\))?(?: const)?' is (private|protected) within this context|^'(\w+)' is a (private|protected) member of|^calling a (?=(?:private|protected) constructor of class '(\w+))(private|protected))
  title: '`${1}` is ${2}'
  cause: >-
    Code outside its class cannot use it. In a `class`, everything is private until a `public:`
    line.
  try: Go through a public member function, or move `${1}` under `public:`.
  example:
    cpp: |
      class Account { int balance = 0; };
      int main() {
          Account account;
          return account.balance;
      }
    line: 4

compiler.class.no-default-constructor:
  pattern: (?|^no matching function for call to '(\w+)::\1\(\)'|^constructor for '\w+' must explicitly initialize the (?:base class|member) '(\w+)'|^no matching constructor for initialization of '(\w+)(?:\[\d+\])?')
  when:
    text: ^\w+ \w+(?:\[\w+\])?;$|^\w+(?:::\w+)?\(.*\).*\{
  title: '`${1}` cannot be made without arguments'
  cause: '`${text}` gives it none, and every constructor that it has needs some.'
  try: Pass the arguments (in a constructor, after a `:`), or add a constructor that takes none.
  example:
    cpp: |
      struct Dog { Dog(int age) {} };
      int main() {
          Dog rex;
      }
    line: 3

compiler.class.constructor:
  pattern: (?|^no matching function for call to '(\w+)::\1\(|^no matching constructor for initialization of '(\w+)')
  title: No constructor of `${1}` takes these arguments
  cause: The number or the types of those in `${text}` fit none of them.
  try: Compare them with the constructors that `${1}` declares.
  example:
    cpp: |
      struct Dog { Dog(int age) {} };
      int main() {
          Dog rex(3, 4);
      }
    line: 3

compiler.class.abstract:
  pattern: (?|abstract (?:class )?type '(\w+)'|^variable type '(\w+)' is an abstract class)
  title: '`${1}` is abstract, so it can have no objects'
  cause: >-
    It has or inherits a function marked `= 0` for which it gives no body. The full message names
    that function.
  try: Define it in `${1}` with exactly the same parameters and `const`, or use a class that does.
  example:
    cpp: |
      struct Shape { virtual int area() = 0; };
      struct Square : Shape {};
      int main() {
          Square square;
      }
    line: 4

compiler.class.override:
  pattern: (?|marked 'override',? but does not override|^only virtual member functions can be marked 'override'|^non-virtual member function marked 'override')
  title: '`${text}` overrides nothing'
  cause: >-
    The base class has no `virtual` function with exactly this name, these parameters and this
    `const`.
  try: Compare the two declarations word by word.
  example:
    cpp: |
      struct Shape { virtual int area() const { return 0; } };
      struct Square : Shape { int area() override { return 1; } };
      int main() {
          return 0;
      }
    line: 2

compiler.class.undeclared-member:
  pattern: (?|^no declaration matches '.*?(\w+)::(~?\w+)\(|^out-of-line definition of '(?=\w+' does not match any declaration in '(\w+))(\w+))
  title: '`${1}` does not declare this `${2}`'
  cause: >-
    A member that is defined outside its class must be declared inside it, with the same parameters
    and `const` as in `${text}`.
  try: Add the declaration, or make the two agree.
  example:
    cpp: |
      struct Bag { int size() const; };
      int Bag::size() { return 0; }
      int main() {
          return 0;
      }
    line: 2

compiler.class.no-object:
  pattern: (?|^cannot call member function '.+' without object|^call to non-static member function without an object)
  title: '`${callee}` needs an object'
  cause: >-
    `${call}` names only the class, and a member function works on one particular object of it.
  try: Make an object and call `${callee}` on it with `.`, or declare the function `static`.
  example:
    cpp: |
      struct Bag { int size() { return 0; } };
      int main() {
          return Bag::size();
      }
    line: 3

compiler.class.initializer-order:
  pattern: will be initialized after
  title: Members are not set in the order written
  cause: >-
    They are always set in the order in which the class declares them, whatever the list after the
    constructor's `:` says. That matters if one is computed from another.
  try: Put the list in the order of the declarations.
  example:
    cpp: |
      struct Box {
          int width, height;
          Box() : height(1), width(2) {}
      };
      int main() {
          Box box;
      }

compiler.class.virtual-destructor:
  pattern: (?|^deleting object of (?:abstract|polymorphic) class type '(\w+)'|^delete called on (?:non-final )?'(\w+)' that (?:is abstract|has virtual))
  title: '`${1}` needs a virtual destructor'
  cause: >-
    `${text}` may be deleting an object of a derived class, whose own destructor would then not run.
  try: Add `virtual ~${1}() = default;` to `${1}`.
  example:
    cpp: |
      struct Shape { virtual void draw() {} };
      int main() {
          Shape *shape = new Shape;
          delete shape;
      }
    line: 4

compiler.class.no-copy:
  pattern: (?|^use of deleted function '(?:std::)?(\w+)(?:<.*>)?::\1\(const|^call to (?:implicitly-)?deleted (?:copy )?constructor of '(?:std::)?(\w+))
  title: '`${1}` objects cannot be copied'
  cause: '`${text}` would make a second one, by assigning it or passing it by value.'
  try: Use a reference to it, or hand it over with `std::move`.
  example:
    cpp: |
      struct Key { Key() {} Key(const Key &) = delete; };
      int main() {
          Key first;
          Key second = first;
      }
    line: 4

compiler.const.map-index:
  pattern: (?|^passing 'const std::(?:unordered_)?map<|^no viable overloaded operator\[\] for type 'const (?:std::)?(?:unordered_)?map)
  title: '`[ ]` cannot be used on the const map `${array}`'
  cause: It would add the key `${index}` if that were missing, and a const map cannot change.
  try: Use `${array}.at(${index})` or `find`.
  example:
    cpp: |
      #include <map>
      int main() {
          const std::map<int, int> ages;
          return ages[1];
      }
    line: 4

compiler.const.method:
  pattern: (?|^passing 'const .+' as 'this' argument discards qualifiers|^'this' argument to member function '\w+' has type 'const)
  title: '`${callee}` is called on a const object'
  cause: '`${call}` may not change the object, and `${callee}` does not promise to leave it alone.'
  try: >-
    If `${callee}` only reads, put `const` after its parameter list. Otherwise the object cannot be
    const here.
  example:
    cpp: |
      struct Bag { int size() { return 0; } };
      int main() {
          const Bag bag;
          return bag.size();
      }
    line: 4

compiler.const.member:
  pattern: (?|of member '.+' in read-only object|^cannot assign to non-static data member within const member)
  when:
    language: cpp
  title: '`${operation}` changes an object that is const here'
  cause: >-
    Inside a function with `const` after its parameters, or through a const reference, members can
    only be read.
  try: Remove that `const` if the change is meant.
  example:
    cpp: |
      struct Counter {
          int n = 0;
          void add() const { n += 1; }
      };
      int main() {
          return 0;
      }
    line: 3

compiler.const.assigned:
  pattern: (?|^(?:assignment|increment|decrement) of (?:read-only|member '.+' in read-only)|^cannot assign to (?:variable '\w+' with const|return value because function .* const)|^read-only variable is not assignable)
  title: '`${left}` is const, and cannot be changed'
  cause: '`${operation}` would change it.'
  try: Work on a copy in another variable, or remove the `const` from its declaration.
  example:
    c: |
      int main(void) {
          const int limit = 3;
          limit = 4;
          return limit;
      }
    line: 3

compiler.const.literal:
  pattern: (?|forbids converting a string constant to 'char\*'|conversion from string literal to 'char \*')
  title: A string in quotes is const
  cause: '`${text}` puts it in a `char *`, through which it could be changed.'
  try: Use `const char *` or `std::string`.
  example:
    cpp: |
      int main() {
          char *name = "Ada";
          return name[3];
      }
    line: 2

compiler.incomplete:
  pattern: (?|^field '(\w+)' has incomplete type|^storage size of '(\w+)' isn't known|^(?:aggregate|variable) '.*?(\w+)' has (?:initializer but )?incomplete type|^(?:field|variable) has incomplete type '(?!void)()|^implicit instantiation of undefined template())
  title: The type in `${text}` is not fully known here
  cause: >-
    The compiler has seen its name but not the end of its definition, so it cannot tell its size.
  try: >-
    Check its spelling, and that its definition or header comes first. A structure can hold only a
    pointer to its own type.
  example:
    c: |
      struct node {
          int value;
          struct node next;
      };
      int main(void) {
          return 0;
      }
    line: 3
