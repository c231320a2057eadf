"""What one rule's example cannot show of C and C++: cascades, places, details and silence."""

import textwrap

import pytest

from support.runs import NO_GDB, failure_of, wording
from support.teacher import calls

COMPILERS = {"gcc": "g++", "clang": "clang++"}
C90 = {"flags": "-ansi -pedantic -Werror"}


@pytest.fixture(scope="module", params=COMPILERS)
def hone(request, start_shared_hone):
    return start_shared_hone(HONE_CC=request.param, HONE_CXX=COMPILERS[request.param], **NO_GDB)


def told(hone, code: str, language: str = "c", **request) -> list[tuple[str, int | None]]:
    run = hone.run(textwrap.dedent(code).lstrip("\n"), language, **request)
    return [(each["id"], each.get("line")) for each in run["diagnostics"]]


class TestCascades:
    @pytest.mark.parametrize("language", ["c", "cpp"])
    def test_a_missing_brace_is_one_error_at_its_block(self, hone, language):
        code = """
            int sum_to(int n) {
                int sum = 0;
                for (int i = 0; i < n; i++) {
                    sum += i;
                return sum;
            }
            int twice(int n) { return 2 * n; }
            int main(void) { return twice(sum_to(0)); }
        """
        assert told(hone, code, language) == [("compiler.brace.unclosed", 3)]

    def test_a_missing_opening_brace_is_one_error(self, hone):
        code = """
            int main(void) {
                int n = 3;
                while (n > 0)
                    n--;
                    n--;
                }
                n = 0;
                return n;
            }
        """
        assert told(hone, code) == [("compiler.brace.early", 6)]

    def test_a_missing_header_is_told_once_for_all_its_names(self, hone):
        code = """
            int main(void) {
                printf("a");
                puts("b");
                return getchar() == EOF;
            }
        """
        assert told(hone, code) == [("compiler.undeclared.header", 2)]

    def test_a_missing_type_does_not_make_its_variable_a_second_error(self, hone):
        code = """
            int main() {
                std::vector<int> marks;
                marks.push_back(1);
                return marks[0];
            }
        """
        assert told(hone, code, "cpp") == [("compiler.undeclared.header", 2)]

    def test_a_missing_declaration_is_told_once_and_another_is_still_told(self, hone):
        code = """
            int main(void) {
                total = 1;
                total++;
                return total + bonus;
            }
        """
        assert told(hone, code) == [("compiler.undeclared", 2), ("compiler.undeclared", 4)]

    def test_a_misspelt_function_is_not_told_again_by_the_linker(self, hone):
        run = hone.run('#include <stdio.h>\nint main(void) { prinft("a"); }', "c")
        first = failure_of(run, "compile_error")
        assert run["diagnostics"] == [first]
        assert (first["id"], first["severity"]) == ("compiler.undeclared.misspelt", "error")

    @pytest.mark.parametrize("language", ["c", "cpp"])
    @pytest.mark.parametrize("statement", ["int a = 1", "int a", "static int a = (1)"])
    def test_a_missing_semicolon_is_on_the_line_that_lacks_it(self, hone, language, statement):
        code = f"int main(void) {{\n{statement} // one\n\n/* two */\nint b = 2;\nreturn a + b;\n}}"
        run = hone.run(code, language)
        assert [(d["id"], d["line"], d["column"]) for d in run["diagnostics"]] == [
            ("compiler.semicolon", 2, len(statement) + 1)
        ]

    def test_a_library_error_is_one_line_of_the_learners_and_a_short_detail(self, hone):
        code = "#include <iostream>\nstruct P {};\nint main() { std::cout << P(); }"
        (only,) = hone.run(code, "cpp")["diagnostics"]
        assert only["detail"].count("\n") < 15
        assert "more about the library" in only["detail"]


def test_an_error_that_the_flags_make_says_so(hone):
    remarks = {"compiler.remark.promoted": "-Werror", "compiler.remark.dialect": "ask for C90"}
    unused = "int main(void) { int spare; return 0; }\n"
    late = "int main(void) { int a; a = 0; int b = a; return b; }\n"
    for code, remark in zip((unused, late), remarks.values(), strict=True):
        assert remark in wording(failure_of(hone.run(code, "c", options=C90), "compile_error"))
    assert "flags" not in wording(hone.run(unused, "c")["diagnostics"][0])


def test_a_last_line_need_not_be_ended_even_under_strict_flags(hone):
    assert told(hone, "int main(void) { return 0; }", options=C90) == []


class TestReports:
    def test_only_the_learners_frames_are_shown(self, hone):
        code = """#include <stdlib.h>
#include <string.h>
void copy(char *to, const char *from) { strcpy(to, from); }
int main(void) { char *p = malloc(2); copy(p, "long"); }"""
        detail = failure_of(hone.run(code, "c"), "crashed")["detail"]
        frames = [line.strip() for line in detail.splitlines() if line.startswith("    in ")]
        assert frames == ["in copy, main.c:3", "in main, main.c:4", "in main, main.c:4"]
        assert "heap-buffer-overflow" in detail
        assert not any(word in detail for word in ("libc", "interceptor", "Shadow", "/work"))

    def test_recursion_is_folded(self, hone):
        code = "int down(int n) { return n < 0 ? 0 : down(n) + 1; }\nint main(void) { down(1); }"
        detail = failure_of(hone.run(code, "c"), "crashed")["detail"]
        assert detail.count("in down") <= 3
        assert "more like these" in detail

    def test_the_access_that_failed_is_told_from_its_neighbour(self, hone):
        code = """void shift(int a[], int n) { for (int i = 0; i < n; i++) a[i] = a[i + 1]; }
int main(void) { int marks[4] = {0}; shift(marks, 4); }"""
        first = failure_of(hone.run(code, "c"), "crashed")
        assert first["title"] == "`a[i + 1]` is past the end of `marks`"

    def test_a_string_without_an_end_is_not_taken_for_its_neighbour(self, hone):
        code = """#include <stdio.h>
int main(void) { char one[80], two[80], three[80]; *one = *two = *three = 'a';
printf("%c%c%s", *one, *three, two); }"""
        assert "80 bytes of `two`" in wording(failure_of(hone.run(code, "c"), "crashed"))


class TestStuckLoops:
    NESTED = """
        int busy(int n) {
            int sum = 0;
            for (int i = 0; i < 100000; i++)
                sum ^= i + n;
            return sum;
        }
        int main(void) {
            unsigned n = 1, total = 0;
            while (n != 10) {
                total += busy(3);
                n += 2;
            }
            return total == 0;
        }
    """

    @pytest.mark.parametrize("language", ["c", "cpp"])
    def test_the_endless_loop_is_named_and_not_the_one_that_it_calls(self, hone, language):
        assert told(hone, self.NESTED, language, timeout=0.3) == [("limit.native-loop", 9)]

    def test_without_sanitizers_it_is_a_guess(self, hone):
        options = {"flags": "-fno-sanitize=all"}
        assert told(hone, self.NESTED, timeout=0.3, options=options) == [
            ("limit.native-loop.guess", 9)
        ]

    def test_input_that_was_read_to_its_end_is_not_blamed(self, hone):
        code = """
            #include <stdio.h>
            int main(void) {
                unsigned n = 1;
                while (getchar() != EOF)
                    n += 2;
                while (n != 0)
                    n += 2;
            }
        """
        assert told(hone, code, stdin="ab", timeout=0.3) == [("limit.native-loop", 6)]


def test_stop_names_the_loop(hone):
    code = '#include <stdio.h>\nint main(void) {\nfor (int i = 0;; i = 1)\nif (!i) puts("in");\n}'
    cell = hone.new_session().add(code, "c")
    with cell.start() as live:
        live.until_text("in")
        cell.stop()
        first = failure_of(live.finish()["run"], "stopped")
    assert (first["id"], first["line"]) == ("limit.native-loop.stopped", 3)


def test_an_exercises_harness_is_not_searched_for_mistakes(teacher):
    exercise = teacher.set(calls((2, 4)), signature="twice(n: int) -> int")
    grade = exercise.grade("int twice(int n) { return 2 * n; }", "c")
    assert (grade["all_passed"], grade["diagnostics"]) == (True, [])


SOUND_C = """
    #include <stdio.h>
    #include <stdlib.h>
    #include <string.h>
    #define READ(x) scanf("%d", &x)
    #define STOP break
    int pending = 2;
    void serve(void) { pending--; }
    void fill(int *n) { *n = 1; }
    int noisy(int n) { return printf("%d", n); }
    void count_down(int n) { while (n > 0) noisy(n--); }
    int find(const int a[], int n) {
        for (int i = 0; i < n; i++) {
            if (a[i] != 0)
                continue;
            return i;
        }
        return -1;
    }
    int main(void) {
        int previous, lent, macro, late, pointed, *alias = &pointed, table[3], step;
        for (int i = 0; i < 3; i++) {
            if (i > 0 && previous > i)
                noisy(previous);
            previous = i;
            table[i] = i ? table[i - 1] : 0;
        }
        fill(&lent);
        READ(macro);
        *alias = 2;
        do
            late = lent + macro + pointed;
        while (late < 0);
        for (int i = 0; i < 2; i += step)
            step = 1;
        while (pending > 0)
            serve();
        while (pointed > 0)
            --*alias;
        while (lent > 0)
            STOP;
        while (late > 0)
            fill(&lent), late = 0;
        char word[8], *end = word;
        strcpy(word, "abc");
        while (*end)
            end++;
        if (end == word)
            exit(1);
        int length, seconds = 61;
        for (length = 0; word[length]; length++);
        double minutes = seconds / 60, half = seconds / 2.0, whole = 6 / 2;
        printf("%f %f %f %d %d", minutes, half, whole, seconds % 60, (length & 1) ^ 2);
        count_down(find(table, 3));
        return length != 1 && length != 3;
    }
"""

SOUND_CPP = """
    #include <iostream>
    #include <string>
    #include <vector>
    void fill(int &n) { n = 1; }
    void grow(std::vector<int> &v) { v.push_back(1); }
    struct Queue {
        int left = 2;
        void drain() { while (left > 0) pop(); }
        void pop() { left--; }
    };
    int main() {
        int read, lent, captured, bound;
        std::cin >> read;
        std::string rest;
        std::getline(std::cin, rest);
        fill(lent);
        auto set = [&] { captured = 1; };
        set();
        int &alias = bound;
        alias = read + lent + captured;
        while (bound > 0)
            alias--;
        std::vector<int> marks(lent);
        while (marks.size() < 3)
            grow(marks);
        for (auto it = marks.begin(); it != marks.end();)
            it = *it ? marks.erase(it) : it + 1;
        for (int mark : marks)
            if (mark == 0) {
                marks.push_back(1);
                break;
            }
        for (int &mark : marks)
            mark *= 2;
        for (int mark : marks) {
            mark *= 2;
            std::cout << mark;
        }
        while (std::cin >> read)
            continue;
        Queue().drain();
    }
"""


@pytest.mark.parametrize(
    ("language", "code"), [("c", SOUND_C), ("cpp", SOUND_CPP)], ids=["c", "cpp"]
)
def test_sound_code_that_looks_like_a_mistake_is_not_flagged(hone, language, code):
    assert told(hone, code, language, stdin="1\n", options={"flags": "-w"}) == []


def test_deep_nesting_is_run_without_being_examined(hone):
    code = "int main(void) { return " + "0 + " * 3000 + "0; }"
    assert told(hone, code) == []


@pytest.mark.parametrize(
    "loop",
    [
        "for (unsigned i = 3; i >= 0; i--) {}",
        "for (char c = 0; c < 200; c++) {}",
        "for (long i = 0, n = 5; i < n; i++) { n++; }",
        "for (long i = 0, j = 0; j < 3; i++);",
    ],
)
def test_an_endless_loop_is_not_called_slow_nor_blamed_on_its_body(shared_hone, loop):
    first = shared_hone.run(f"int main(void) {{\n{loop}\n}}", "c", timeout=0.3)["diagnostics"][0]
    assert first["line"] == 2
    assert first["id"] in ("limit.native-loop", "limit.native-loop.frozen")


def test_an_exceptions_message_may_have_several_lines(shared_hone):
    code = '#include <stdexcept>\nint main() { throw std::runtime_error("one\\ntwo"); }'
    first = shared_hone.run(code, "cpp")["diagnostics"][0]
    assert first["id"].startswith("sanitizer.exception")
