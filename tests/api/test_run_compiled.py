"""POST /api/run with C and C++ programs, under each compiler."""

import shutil

import pytest

from support.runs import HELLO, failure_of, output_of, wording
from support.waiting import wait_for

COMPILERS = {"gcc": "g++", "clang": "clang++"}


@pytest.fixture(scope="module", params=COMPILERS)
def hone(request, start_shared_hone):
    assert shutil.which(request.param), "scripts/test installs both compilers"
    return start_shared_hone(HONE_CC=request.param, HONE_CXX=COMPILERS[request.param])


def c_main(*lines: str, headers: str = "stdio.h") -> str:
    """The first of `lines` is line 2 + the number of headers."""
    includes = [f"#include <{header}>" for header in headers.split()]
    return "\n".join([*includes, "int main(void) {", *lines, "}", ""])


def test_a_program_reads_input_and_writes_both_streams(hone):
    code = c_main(
        "int a = 0, b = 0, c = 0;",
        'if (scanf("%d", &a) + scanf("%d", &b) + scanf("%d", &c) != 3) return 1;',
        'printf("%d\\n", a * b * c);',
        'fputs("note\\n", stderr);',
    )
    run = hone.run(code, "c", stdin="4 5 6\n")
    assert (output_of(run), run["stderr"], run["diagnostics"]) == ("120\n", "note\n", [])
    assert output_of(hone.run(code, "c", stdin="1 2 3")) == "6\n"


def test_maths_and_threads_link_without_flags(hone):
    code = """#include <math.h>
#include <pthread.h>
#include <stdio.h>
static void *root(void *x) { *(double *)x = sqrt(*(double *)x); return NULL; }
int main(void) {
    double x = 49;
    pthread_t thread;
    pthread_create(&thread, NULL, root, &x);
    pthread_join(thread, NULL);
    printf("%g\\n", x);
}"""
    assert output_of(hone.run(code, "c")) == "7\n"


def test_returning_139_is_an_exit_status_not_a_crash(hone):
    run = hone.run(c_main("return 139;"), "c")
    assert "139" in wording(failure_of(run, "error"))
    assert run["exit_code"] == 139


def test_a_compile_error_has_its_place_in_characters(hone):
    line = '\tprintf("größe 🙂 %d", totl);'
    run = hone.run(c_main(line), "c")
    first = failure_of(run, "compile_error")
    assert (first["line"], first["column"], first.get("file")) == (3, line.index("totl") + 1, None)
    assert "totl" in wording(first)
    assert "totl" in run["stderr"]
    assert run["exit_code"] is None


def test_an_error_comes_before_earlier_warnings(hone):
    first = failure_of(hone.run(c_main("int unused;", "return missing;"), "c"), "compile_error")
    assert (first["severity"], first["line"]) == ("error", 4)


def test_a_warning_is_shown_on_every_run_and_stops_none(hone):
    for _ in range(2):
        run = hone.run(c_main("int unused;", 'puts("ran");'), "c")
        assert output_of(run) == "ran\n"
        assert [(each["severity"], each["line"]) for each in run["diagnostics"]] == [("warning", 3)]


def test_curly_quotes_are_named_with_a_fix(hone):
    first = failure_of(hone.run(c_main("puts(“ok”);"), "c"), "compile_error")
    assert "curly" in wording(first).lower()
    assert first["fix"]["content"] == c_main('puts("ok");')


@pytest.mark.parametrize(
    ("code", "name"),
    [("int twice(int);\nint main(void) { return twice(0); }", "twice"), ("int x;", "main")],
)
def test_a_function_that_is_never_defined_is_named(hone, code, name):
    assert name in wording(failure_of(hone.run(code, "c"), "compile_error"))


@pytest.mark.parametrize(
    ("setup", "fault"),
    [
        ("int a[2];", "a[2] = 1; return a[0];"),
        ("int *p = malloc(2 * sizeof *p);", "p[2] = 1; return p[0];"),
        ("int *p = calloc(1, sizeof *p); free(p);", "return *p;"),
        ("int *volatile p = NULL;", "return *p;"),
        ("volatile int zero = 0;", "return 7 / zero;"),
        ("volatile int big = 2147483647;", "big = big + 1;"),
        ("int n = 1;", "assert(n == 2);"),
    ],
)
def test_a_fault_is_reported_with_its_line_after_what_was_printed(hone, setup, fault):
    code = c_main('printf("before");', setup, fault, headers="assert.h stdio.h stdlib.h")
    run = hone.run(code, "c")
    assert failure_of(run, "crashed")["line"] == 7
    assert run["stdout"] == "before"


def test_endless_recursion_is_a_stack_overflow(hone):
    code = "int down(int n) { return down(n + 1) + 1; }\nint main(void) { return down(0); }"
    first = failure_of(hone.run(code, "c"), "crashed")
    assert first["line"] == 1
    assert "stack" in wording(first).lower()


def test_a_leak_does_not_fail_a_program(hone):
    code = c_main("for (int i = 0; i < 9; i++) *(char *)malloc(40) = 1;", headers="stdlib.h")
    run = hone.run(code, "c")
    assert (run["outcome"], run["exit_code"]) == ("ok", 0)


def test_text_printed_before_an_endless_loop_survives(hone):
    run = hone.run(c_main('printf("so far");', "for (;;) {}"), "c", timeout=1)
    failure_of(run, "time_limit")
    assert run["stdout"] == "so far"


def test_indexing_a_vector_past_its_size_is_caught_inside_its_capacity(hone):
    code = c_main("std::vector<int> v;", "v.reserve(8);", "return v[v.size()];", headers="vector")
    assert failure_of(hone.run(code, "cpp"), "crashed")["line"] == 5


def test_an_uncaught_exception_shows_its_message_and_line(hone):
    code = c_main('throw std::runtime_error("no such pupil");', headers="stdexcept")
    first = failure_of(hone.run(code, "cpp"), "crashed")
    assert first["line"] == 3
    assert "no such pupil" in wording(first)


def test_a_loop_that_reads_past_the_end_is_told_that_the_input_ran_out(hone):
    loop = 'while (g != 7) { std::cout << "?"; std::cin >> g; }'
    code = c_main("int g = 0;", loop, headers="iostream")
    for run in (hone.run(code, "cpp"), hone.new_session().run(code, "cpp")):
        first = failure_of(run, "output_limit", "time_limit")
        assert "input ran out" in wording(first).lower()


def test_the_all_in_one_header_compiles_and_hides_no_missing_include_afterwards(hone):
    body = ["std::optional<std::map<int, int>> m;", "return m.has_value();"]
    assert output_of(hone.run(c_main(*body, headers="bits/stdc++.h"), "cpp")) == ""
    for headers in ("cstdio", "iostream"):
        assert (
            failure_of(hone.run(c_main(*body, headers=headers), "cpp"), "compile_error")["line"]
            == 3
        )


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_opening_includes_are_precompiled_and_serve_only_the_same_includes(
    start_hone, tmp_path, compiler
):
    hone = start_hone(HONE_CXX=compiler, HONE_CACHE_DIR=tmp_path / "cache")

    def run(number, headers):
        body = f'printf("%d", std::vector<int>{{{number}}}[0]);'
        return hone.run(c_main(body, headers=headers), "cpp")

    def precompiled():
        return list(tmp_path.glob("cache/compiled/*.gch"))

    assert output_of(run(1, "cstdio vector")) == "1"
    wait_for(precompiled, "the precompiled header")
    assert output_of(run(2, "cstdio vector")) == "2"
    assert failure_of(run(3, "cstdio"), "compile_error")["line"] == 3

    # A damaged header is noticed only because it is used. It is dropped, and the program builds.
    (header,) = precompiled()
    header.write_text("damaged")
    assert output_of(run(4, "cstdio vector")) == "4"
    assert not header.exists()


def test_the_all_in_one_header_compiles_with_libcxx(start_hone):
    code = c_main(
        "std::cout << std::optional<int>(_LIBCPP_VERSION > 0).value();", headers="bits/stdc++.h"
    )
    run = start_hone(HONE_CXX="clang++").run(code, "cpp", options={"flags": "-stdlib=libc++"})
    assert output_of(run) == "1"


def test_compiling_is_not_bound_by_the_programs_limits(start_hone):
    hone = start_hone(HONE_RUN_MEM_MB=48, HONE_RUN_FSIZE_MB=1, HONE_RUN_NPROC=2)
    code = c_main('std::cout << std::string("fits");', headers="bits/stdc++.h")
    assert output_of(hone.run(code, "cpp")) == "fits"


@pytest.mark.parametrize(
    ("language", "options", "macro", "value"),
    [
        ("c", {}, "__STDC_VERSION__ / 100", 2017),
        ("c", {"c_standard": "c99"}, "__STDC_VERSION__ / 100", 1999),
        ("c", {"c_standard": "c23"}, "__STDC_VERSION__ > 201710", 1),
        ("c", {"c_standard": "c89"}, "89", 89),
        ("cpp", {}, "__cplusplus / 100", 2017),
        ("cpp", {"cpp_standard": "c++20"}, "__cplusplus / 100", 2020),
        ("cpp", {"cpp_standard": "c++11"}, "__cplusplus / 100", 2011),
        ("cpp", {"cpp_standard": "c++23"}, "__cplusplus > 202002", 1),
        ("c", {"flags": "-O2 '-DSIZE=2 + 3'"}, "SIZE", 5),
        ("c", {"flags": "-DSIZE=9"}, "SIZE", 9),
    ],
)
def test_the_standard_and_flags_reach_the_compiler(hone, language, options, macro, value):
    code = c_main(f'printf("%d", (int)({macro}));', "return 0;")
    assert output_of(hone.run(code, language, options=options)) == str(value)


def test_a_flag_that_the_compiler_rejects_is_named(hone):
    run = hone.run(HELLO["c"], "c", options={"flags": "-fno-such-flag"})
    first = failure_of(run, "compile_error")
    assert "flags" in wording(first)
    assert "-fno-such-flag" in first["detail"]


class TestSeveralFiles:
    MAIN = '#include "u.h"\n#include <cstdio>\nint main() { std::printf("%d", twice(BASE)); }\n'

    @pytest.fixture
    def session(self, hone):
        session = hone.new_session()
        session.write("u.h", "#define BASE 21\nint twice(int);\n")
        session.write("u.cpp", '#include "u.h"\nint twice(int n) { return 2 * n; }\n')
        return session

    def test_they_link_and_an_edit_to_any_of_them_takes_effect(self, session):
        cell = session.add(self.MAIN, "cpp")
        assert output_of(cell.run()) == "42"
        session.write("u.h", "#define BASE 10\nint twice(int);\n")
        assert output_of(cell.run()) == "20"
        session.write("u.cpp", "int twice(int n) { return 3 * n; }\n")
        assert output_of(cell.run()) == "30"
        assert [file["name"] for file in session.files()] == ["u.cpp", "u.h"]

    @pytest.mark.parametrize(
        ("name", "content", "outcome"),
        [
            ("u.cpp", "int twice(int n) {\n    return 2 * m;\n}\n", "compile_error"),
            ("u.h", "#define BASE 1\nnumber twice(int);\n", "compile_error"),
            ("u.cpp", "int twice(int n) {\n    return 2 / (n - 21);\n}\n", "crashed"),
        ],
    )
    def test_an_error_names_the_right_file(self, session, name, content, outcome):
        session.write(name, content)
        first = failure_of(session.run(self.MAIN, "cpp"), outcome)
        assert (first["file"], first["line"]) == (name, 2)

    def test_another_program_among_the_files_is_left_out(self, session):
        session.write("last_week.cpp", "int main() { return 1; }\n")
        assert output_of(session.run(self.MAIN, "cpp")) == "42"


FORKING = "stdio.h sys/wait.h unistd.h"


def test_a_fault_in_a_child_is_explained(hone):
    lines = ["int a[2] = {0}, i = 2;", "if (!fork()) return a[i];", "wait(NULL);"]
    run = hone.run(c_main(*lines, headers=FORKING), "c")
    first = run["diagnostics"][0]
    assert (run["outcome"], first["id"], first["line"]) == ("ok", "sanitizer.index.named", 6)


def test_processes_print_whole_lines(hone):
    code = c_main("fork(); fork();", 'printf("%c\\n", 104);', headers=FORKING)
    assert output_of(hone.run(code, "c")) == "h\n" * 4


def test_an_endless_child_is_mentioned(hone):
    run = hone.run(c_main("if (!fork()) pause();", headers=FORKING), "c")
    assert [note["id"] for note in run["diagnostics"]] == ["run.children-killed"]
