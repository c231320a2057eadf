#include "grade/rubric.h"

#include <string.h>

#define PY LANGUAGE_PYTHON
#define C LANGUAGE_C
#define CPP LANGUAGE_CPP

/* A rule as its verb and names: "call sort sorted". */
static Rule *rule_worded(const char *wording, gboolean forbids)
{
    static const char *const verbs[] = {"use", "call", "import", "define"};
    g_auto(GStrv) words = g_strsplit(wording, " ", -1);
    Rule *rule = g_new0(Rule, 1);
    while (!g_str_equal(verbs[rule->subject], words[0]))
        rule->subject++;
    rule->forbids = forbids;
    rule->names = g_strdupv(words + 1);
    return rule;
}

/* The results of the rule as "must" and as "must not". The exercise is on the class `Box` if the
 * code has that word, else on the function `f` if it has `f(` or `f =`, else a whole program. */
static GPtrArray *judge(Language language, const char *wording, const char *code)
{
    g_autoptr(Exercise) exercise = exercise_new("exercise");
    exercise->kind = EXERCISE_PROGRAM;
    if (strstr(code, "Box")) {
        exercise->kind = EXERCISE_CLASS;
        g_ptr_array_add(exercise->signatures, signature_parse("Box()", NULL));
        g_ptr_array_add(exercise->signatures, signature_parse("pop() -> int", NULL));
    } else if (g_regex_match_simple("\\bf(\\(| =)", code, G_REGEX_RAW, 0)) {
        exercise->kind = EXERCISE_FUNCTION;
        g_ptr_array_add(exercise->signatures, signature_parse("f(n: int) -> int", NULL));
    }
    exercise_require(exercise, "Follows the rule");
    g_ptr_array_add(exercise->rules, rule_worded(wording, FALSE));
    g_ptr_array_add(exercise->rules, rule_worded(wording, TRUE));
    return rubric_check(exercise, &(Submission){language, code});
}

typedef struct {
    Language language;
    const char *code;
} Snippet;

static void assert_verdicts(const char *wording, const Snippet *snippets, gboolean must,
                            gboolean must_not)
{
    for (; snippets->code; snippets++) {
        g_autoptr(GPtrArray) results = judge(snippets->language, wording, snippets->code);
        for (guint i = 0; i < 2; i++) {
            const RuleResult *result = results->pdata[i];
            if (result->passed == (i ? must_not : must))
                continue;
            g_printerr("must %s%s: %s\n%s\n\n", i ? "not " : "", wording,
                       result->passed ? "passed" : result->note, snippets->code);
            g_test_fail();
        }
    }
}

#define SNIPPETS(...) ((const Snippet[]){__VA_ARGS__, {0}})
#define DOES(wording, ...) assert_verdicts(wording, SNIPPETS(__VA_ARGS__), TRUE, FALSE)
#define DOES_NOT(wording, ...) assert_verdicts(wording, SNIPPETS(__VA_ARGS__), FALSE, TRUE)
#define FAILS_BOTH_WAYS(wording, ...) assert_verdicts(wording, SNIPPETS(__VA_ARGS__), FALSE, FALSE)

static void a_call_counts_in_any_disguise(void)
{
    DOES("call sort sorted nlargest qsort", {PY, "def f(xs): xs.sort()"},
         {PY, "s = sorted\ndef f(xs): return s(xs)"},
         {PY, "sorted = sorted\ndef f(xs): return sorted(xs)"},
         {PY, "def f(xs, sorted=sorted): return sorted(xs)"},
         {PY, "from heapq import nlargest as g\ndef f(xs): return g(2, xs)"},
         {PY, "import heapq as h\ndef f(xs): return h.nlargest(2, xs)"},
         {PY, "from heapq import *\ndef f(xs): return nlargest(2, xs)"},
         {PY, "def f(xs): list.sort(xs)"}, {PY, "def f(xs):\n  g = xs.sort\n  g()"},
         {PY, "def f(xs): getattr(xs, 'sort')()"}, {PY, "def f(xs): return f'{sorted(xs)}'"},
         {PY, "f = sorted"}, {PY, "def sort(xs): xs.sort()\ndef f(xs): sort(xs)"},
         {PY, "def g(sorted): pass\ndef f(xs): return sorted(xs)"},
         {PY, "class A:\n  def sort(self): pass\ndef f(xs): xs.sort()"},
         {CPP, "void f(V &v) { std::ranges::sort(v); }"},
         {CPP, "void f(V &v) { std::sort<int *>(v.a, v.b); }"},
         {CPP, "void f(std::list<int> &v) { v.sort(); }"},
         {CPP, "void sort(V &v) { sort(v.begin(), v.end()); }\nvoid f(V &v) { sort(v); }"},
         {CPP, "void sort(int, int) {}\nnamespace s = std;\nvoid f(V &v) { s::sort(a, b); }"},
         {CPP, "void f(V &v) { { int sort; } sort(a, b); }"},
         {CPP, "struct A { A(V &v) { v.sort(); } };\nvoid f(V &v) { A a{v}; }"},
         {C, "void qsort();\nvoid f(int *a) { qsort(a, 1, 4, 0); }"},
         {C, "void (*g)() = qsort;\nvoid f(int *a) { g(a); }"},
         {C, "#define ORDER(a) qsort(a, 1, 4, 0)\nvoid f(int *a) { ORDER(a); }"},
         {C, "#define J(a, b) a##b\n#define K(a, b) J(a, b)\n#define Q qs\n"
             "void f(int *a) { K(Q, ort)(a); }"},
         {C, "void f(int *a) { qs\\\r\nort(a); }"});
}

static void words_and_own_names_are_not_calls(void)
{
    DOES_NOT(
        "call sort sorted qsort set next count",
        {PY, "def f(xs):\n  '''sorted(xs)'''\n  # xs.sort()\n  return 'sort()'"},
        {PY, "def f(xs): return sort(xs)\ndef sort(xs): return xs"},
        {PY, "def f(xs):\n  sorted = []\n  sorted.append(1)\n  return g(sorted, sort=1)"},
        {PY, "def f(xs: set[int]) -> set: return isinstance(xs, set)"},
        {PY, "def f(node): return [count for count in node.next]"},
        {PY, "class Box:\n  def __init__(self): self.count = 0\n  def sort(self): pass\n"
             "  def pop(self):\n    self.sort()\n    return self.count"},
        {PY, "class A:\n  def sort(self): pass\ndef f(xs):\n  a = A()\n  a.sort()"},
        {C, "int f(int n) { /* qsort(a) */ puts(\"qsort(a)\"); // qsort(a) \\\nqsort(a);\n}"},
        {C, "int f(int n) {\n#if 0\nqsort(a) it's {\n#endif\n}"},
        {C, "#define ON 1\nint f(int n) {\n#if ON\n#else\nqsort(a);\n#endif\n}"},
        {C, "#define UNUSED qsort(a)\nint f(int count) { int sorted = count; return sorted; }"},
        {C, "void sort(int *);\nint f(int *a) { sort(a); }\nvoid sort(int *a) {}"},
        {CPP, "int f(int n) { auto s = R\"x(\" sort(a) )\")x\"; return 1'000; }"},
        {CPP, "void sort(V &, int = 0);\nvoid f(V &v) { sort(v); }\nvoid sort(V &, int) {}"},
        {CPP, "int f(int n) { std::vector<int> count(n); return count[0]; }"},
        {CPP, "int f(M m) { for (auto [next, count] : m) g(next, count); }"},
        {CPP, "int f(int n) { auto sort = [](int a) {}; sort(n); }"},
        {CPP, "namespace my { void sort(int) {} }\nint f(int n) { my::sort(n); }"},
        {CPP, "struct A { void sort() {} };\nint f(int n) { A a; a.sort(); }"});
}

static void recursion_is_a_cycle_of_calls(void)
{
    DOES(
        "use recursion", {PY, "def f(n): return f(n - 1)"},
        {PY, "def f(n): return g(n)\ndef g(n): return h(n)\ndef h(n): return g(n)"},
        {PY, "def f(n):\n  @cache\n  def go(k): return go(k)\n  return go(n)"},
        {PY, "def f(n): return sum(map(f, n))"}, {PY, "f = lambda n: f(n - 1)"},
        {PY, "def f(n): return again(n)\nagain = f"}, {PY, "def go(n): go(n)\ngo(3)"},
        {PY, "class Box:\n  def pop(self): return self.go()\n  def go(self): self.go()"},
        {PY, "class N:\n  def insert(self):\n    self.left = N()\n    self.left.insert()\n"
             "def f(n): N().insert()"},
        {PY, "class N:\n  def depth(self): return [c.depth() for c in self.all]\n"
             "def f(n): n.depth()"},
        {C, "int g(int);\nint f(int n) { return g(n); }\nint g(int n) { return f(n); }"},
        {C, "#define AGAIN f\nchar *f(int n) { return AGAIN(n); }"},
        {C, "void go(void) { go(); }\nint main(void) { go(); }"},
        {CPP, "int f(int n, int k) { return f(n, k); }\nint f(int n) { return f(n, 0); }"},
        {CPP, "template <class T> T &go(T n) { return go<T>(n); }\nint f(int n) { go(n); }"},
        {CPP, "int f(int n) { std::function<int(int)> go = [&](int k) { return go(k); }; go(n); }"},
        {CPP, "int f(int n) { std::function<void()> go; go = [&] { go(); }; go(); }"},
        {CPP, "int f(int n) { auto go = [](auto &&me) { me(me); }; go(go); }"},
        {CPP, "struct G { void operator()() { (*this)(); } };\nint f(int n) { G{}(); }"},
        {CPP, "class Box { int pop(); int go(); };\nint Box::pop() { return go(); }\n"
              "int Box::go() { return this->go(); }"},
        {CPP, "struct N { N *left; int size() { return left->size(); } };\n"
              "int f(N *n) { return n->size(); }"});
}

static void decoys_and_namesakes_are_not_recursion(void)
{
    DOES_NOT("use recursion", {PY, "def g(n): return g(n)\ndef f(n): return n"},
             {PY, "def f(n):\n  def g(): g()\n  return n"},
             {PY, "def f(n):\n  f = abs\n  return f(n)"},
             {PY, "def f(n): return f.memo[n]\nf.memo = {}\nf = cache(f)"},
             {PY, "def g(n): return n\ndef f(n): return g(g(n))\nprint(f(f(1)))"},
             {PY, "import math\ndef f(n): return math.f(n)"},
             {PY, "class Box:\n  def pop(self): return self.items.pop()"},
             {PY, "class A:\n  def __init__(self): pass\n"
                  "class Box(A):\n  def __init__(self): super().__init__()"},
             {PY, "class V:\n  def __add__(self, v): return V()\ndef f(n): return V() + V()"},
             {PY, "class A:\n  def pop(self): pass\n"
                  "class Box:\n  def __init__(self): self.a = A()\n  def pop(self): self.a.pop()"},
             {C, "int g(int n) { return g(n); }\nint f(int n) { return n; }\nint main() { g(1); }"},
             {CPP, "int f(int n, int k) { return k; }\nint f(int n) { return f(n, 0); }"},
             {CPP, "int max(int a, int b) { return std::max(a, b); }\nint f(int n) { max(n, n); }"},
             {CPP, "int f(int n) { auto go = [](auto me) { me(me); }; return n; }"},
             {CPP, "struct N { N *next; N(N *n) : next(n) {} };\nint f(int n) { new N(0); }"},
             {CPP, "class Box { std::stack<int> items; int pop() { items.pop(); } };"});
}

static void code_that_may_not_run_breaks_a_rule_but_satisfies_none(void)
{
    FAILS_BOTH_WAYS("use recursion", {PY, "def f(n):\n  if False: f(n)\n  return n"},
                    {PY, "def f(n):\n  return n\n  f(n)"},
                    {PY, "def f(n): return f(n)\ndef f(n): return n"},
                    {PY, "def go(n): go(n)\nprint(1)"}, {PY, "def f(n): return eval('f(n)')"},
                    {C, "int f(int n) { if (0) f(n); return n; f(n); }"},
                    {C, "int f(int n) {\n#ifdef UNKNOWN\nf(n);\n#endif\n}"});
    FAILS_BOTH_WAYS("call sorted", {PY, "if 0: sorted = 1\ndef f(xs): return sorted(xs)"});
    DOES("use recursion", {PY, "def f(n):\n  if n: return 1\n  return f(n)"},
         {C, "int f(int n) { if (n) return 1; if (n) goto more; return 0; more: return f(n); }"});
}

static void loops_are_found_in_every_form(void)
{
    DOES("use loop", {PY, "def f(n):\n  while n: pass"}, {PY, "def f(n): return [k for k in n]"},
         {PY, "def f(n): return sum(k for k in n)"},
         {PY, "if __name__ == '__main__':\n  for k in input(): pass"},
         {C, "int f(int n) { do n--; while (n); }"},
         {C, "int f(int n) { again: if (n--) goto again; }"},
         {C, "#define rep(i, ...) for (int i = 0; __VA_ARGS__)\nint f(int n) { rep(i, i < n; i++) "
             "{} }"},
         {CPP, "int f(V v) { for (int k : v) {} }"},
         {CPP, "class Box { Box() { while (g()) {} } };"});
    DOES_NOT("use loop", {C, "#define ONCE(s) do { s; } while (0)\nint f(int n) { ONCE(n++); }"},
             {C, "int f(int n) { goto end; end: return n; }"});
}

static void an_override_is_reached_through_its_base_class(void)
{
    DOES("use loop",
         {PY, "class A:\n  def cost(self): pass\n  def show(self): self.cost()\n"
              "class B(A):\n  def cost(self):\n    while g(): pass\n"
              "def f(n): B().show()"},
         {CPP, "struct A { virtual void cost() {} void show() { cost(); } };\n"
               "struct B : A { void cost() override { while (g()) {} } };\n"
               "int f(int n) { B b; b.show(); }"});
}

static void trying_out_counts_only_if_the_answer_depends_on_it(void)
{
    DOES_NOT(
        "use loop", {PY, "def f(n): return n\nfor n in range(3): print(f(n))"},
        {PY, "K = [1]\ndef f(n): return K[n]\nfor n in K: assert f(n)\nfor n in K: print(n)"},
        {PY, "def f(n): return n\ndef main():\n  for n in 'ab': f(n)\n"
             "if __name__ == '__main__': main()"},
        {PY, "class Box:\n  def pop(self): pass\n  def show(self):\n    for k in self.a: pass"},
        {C, "int total;\nint f(int n) { return total; }\nint main() { for (;;) total++; }"},
        {CPP, "O &operator<<(O &o, V v) { for (;;) {} }\nint f(int n) { return n; }\n"
              "int main() { std::cout << f(1); }"});
    DOES("use loop", {PY, "T = [k for k in 'ab']\ndef f(n): return T[n]"},
         {PY, "T = []\nfor k in 'ab':\n  T.append(k)\n  print(k)\ndef f(n): return T[n]"},
         {PY, "T = {}\ndef put(k): T[k] = 1\nfor k in 'ab': put(k)\ndef f(n): return T[n]"},
         {PY, "def fill():\n  global T\n  for T in 'ab': pass\nfill()\ndef f(n): return T"},
         {CPP, "int t[9];\nint fill() { for (;;) t[0]++; }\nint done = fill();\n"
               "int f(int n) { return t[n]; }"});
}

static void imports_are_found_by_module_and_header(void)
{
    DOES("import os math.h algorithm", {PY, "import os.path as p\ndef f(n): return p.join(n)"},
         {PY, "from os import *\ndef f(n): pass"}, {PY, "import sys, os\ndef f(n): pass"},
         {PY, "def f(n):\n  from os import path"}, {PY, "def f(n): return __import__('os')"},
         {C, "#  include <math.h> // why\nint f(int n) {}"},
         {C, "#define H <math.h>\n#include H\nint f(int n) {}"},
         {CPP, "#include <cmath>\nint f(int n) {}"},
         {CPP, "#include <bits/stdc++.h>\nint f(int n) {}"});
    DOES_NOT("import os math.h", {PY, "import osmium\n# import os\ndef f(n): pass"},
             {PY, "import os\ndef f(n): pass\nprint(f(os.getpid()))"},
             {PY, "def f(n): pass\nif __name__ == '__main__':\n  import os"},
             {C, "#if 0\n#include <math.h>\n#endif\nint f(int n) {}"});
}

static void definitions_need_a_body(void)
{
    DOES("define helper", {PY, "def helper(): pass"}, {PY, "class helper: pass"},
         {PY, "class A:\n  def helper(self): pass"}, {C, "static int *helper(void) { return 0; }"},
         {C, "typedef struct { int a; } helper;"}, {CPP, "struct helper {};"});
    DOES_NOT("define helper", {PY, "helper = 1"}, {C, "int helper(void);"},
             {CPP, "struct helper; int main() { helper(); }"});
}

static void each_construct_is_known(void)
{
    DOES("use for", {PY, "for k in x: pass"}, {C, "int main() { for (;;) {} }"});
    DOES("use if", {PY, "y = 1 if x else 2"}, {C, "int main() { if (x) {} }"});
    DOES("use comprehension", {PY, "y = {k: 1 for k in x}"});
    DOES("use lambda", {PY, "g(lambda: 1)"}, {CPP, "int main() { g([] {}); }"});
    DOES("use class", {PY, "class A: pass\nA()"}, {CPP, "class A {};\nint main() { A a; }"},
         {CPP, "struct A { void g() {} };\nint main() { A a; }"});
    DOES("use try", {PY, "try: pass\nfinally: pass"},
         {CPP, "int main() { try {} catch (...) {} }"});
    DOES("use with", {PY, "with x: pass"});
    DOES("use yield", {PY, "def f(n): yield n"});
    DOES("use global", {PY, "def f(n):\n  global k"}, {C, "int k;\nint f(int n) { return k; }"});
    DOES("use goto", {C, "int main() { goto end; end:; }"});
    DOES_NOT("use if while class global", {PY, "def f(n): pass\nif __name__ == '__main__': f(1)"},
             {PY, "if __name__ == '__main__': pass"},
             {CPP, "const int K = 1;\nenum { E };\nint g(int);\nstruct N { int v; };\n"
                   "int f(N n) { return g(K + E); }"});
}

static void assert_failure(GPtrArray *results, guint index, int line, const char *note)
{
    const RuleResult *result = results->pdata[index];
    g_assert_false(result->passed);
    g_assert_cmpstr(result->text, ==, "Follows the rule");
    g_assert_cmpint(result->line, ==, line);
    if (!strstr(result->note, note))
        g_error("\"%s\" is not in \"%s\"", note, result->note);
    g_ptr_array_unref(results);
}

static void a_failure_says_where_and_why(void)
{
    assert_failure(judge(PY, "call sort sorted", "def f(n):\n  n = 1\n  return sorted(n)"), 1, 3,
                   "Line 3 calls `sorted`.");
    assert_failure(judge(PY, "use loop", "def f(n):\n  return [k for k in n]"), 1, 2,
                   "a comprehension, which is a loop too");
    assert_failure(
        judge(C, "call qsort", "#define S(a) \\\n qsort(a)\n/*\n*/ int f(int n) {\nS(\nn);}"), 1, 5,
        "Line 5 calls `qsort`.");
    assert_failure(judge(C, "use recursion", "int f(int n) {\nreturn\nf(n); }"), 1, 3, "recursion");
    assert_failure(judge(C, "use while recursion", "int f(int n) {}"), 0, 0,
                   "Neither `f` nor anything that it calls uses a `while` loop or recursion.");
}

static char *repeated(const char *head, const char *piece, guint count)
{
    GString *text = g_string_new(head);
    while (count-- > 0)
        g_string_append(text, piece);
    return g_string_free(text, FALSE);
}

static void code_that_cannot_be_read_whole_fails(void)
{
    assert_failure(judge(PY, "use loop", "def f(n):\n  n = 1\n  n = = 2\n"), 1, 3, "read line 3");
    assert_failure(judge(C, "use loop", "int f(int n) {\n  n = 1\n}"), 1, 2, "read line 2");
    g_autofree char *lengthy = repeated("", "x = 1\n", 20000);
    assert_failure(judge(PY, "use loop", lengthy), 1, 0, "too long");
    g_autofree char *deep = repeated("#define D(a) a a\nint x = ", "D(", 60);
    g_autofree char *doubling = repeated(deep, "1)", 60);
    assert_failure(judge(C, "use loop", doubling), 1, 0, "too long");
    assert_failure(judge(C, "use loop", "#define W(a) a(a)\n#define V(a) W(a) W(a)\nV(V) +"), 1, 3,
                   "cannot");
}

/* The sanitizers judge this one, beside the shape of the results. */
static void any_text_gets_a_verdict(void)
{
    static const char *const pieces[] = {
        "#define ",  "#if ",       "#else",  "#endif",  "#include ", "#",     "##",      "...",
        "\n",        "\n  ",       "\\\n",   "(",       ")",         "{",     "}",       "[",
        "]",         "<",          ">",      ",",       ";",         ":",     "::",      ".",
        "=",         "\"",         "'",      "/*",      "R\"",       "f",     "A",       " ",
        "\xff",      "def ",       "class ", "struct ", "lambda ",   "int ",  "return ", "import ",
        "from ",     "global ",    "@",      "self",    "for ",      "goto ", "defined", "f(n)",
        "def f(n):", "void f() {",
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int round = 0; round < 900; round++) {
        g_autoptr(GString) code = g_string_new(NULL);
        for (int count = g_rand_int_range(random, 0, 40); count > 0; count--)
            g_string_append(code, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
        g_autoptr(GPtrArray) results = judge(round % LANGUAGE_COUNT, "call A f", code->str);
        const RuleResult *must = results->pdata[0], *must_not = results->pdata[1];
        g_assert_false(must->passed && must_not->passed);
        g_assert_true(must_not->passed || g_utf8_validate(must_not->note, -1, NULL));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
#define ADD(test) g_test_add_func("/rubric/" #test, test)
    ADD(a_call_counts_in_any_disguise);
    ADD(words_and_own_names_are_not_calls);
    ADD(recursion_is_a_cycle_of_calls);
    ADD(decoys_and_namesakes_are_not_recursion);
    ADD(code_that_may_not_run_breaks_a_rule_but_satisfies_none);
    ADD(loops_are_found_in_every_form);
    ADD(an_override_is_reached_through_its_base_class);
    ADD(trying_out_counts_only_if_the_answer_depends_on_it);
    ADD(imports_are_found_by_module_and_header);
    ADD(definitions_need_a_body);
    ADD(each_construct_is_known);
    ADD(a_failure_says_where_and_why);
    ADD(code_that_cannot_be_read_whole_fails);
    ADD(any_text_gets_a_verdict);
    return g_test_run();
}
