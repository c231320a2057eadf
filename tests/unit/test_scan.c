#include "run/scan.h"

#include <string.h>

/* Each event as "line:kind:name", with "!" after one that is forbidden. */
static char *describe(Language language, const char *code, gboolean strict)
{
    g_autoptr(GPtrArray) events = scan_source(language, code, strict);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < events->len; i++) {
        const SafetyEvent *event = events->pdata[i];
        g_assert_true(g_utf8_validate(event->message, -1, NULL));
        g_assert_null(strchr(event->message, '{'));
        g_string_append_printf(text, "%s%d:%s:%s%s", i ? " " : "", event->line, event->kind,
                               event->name, event->forbidden ? "!" : "");
    }
    return g_string_free(text, FALSE);
}

static void expect(Language language, gboolean strict, const char *code, const char *expected)
{
    g_autofree char *actual = describe(language, code, strict);
    if (!g_str_equal(actual, expected))
        g_error("expected \"%s\" but got \"%s\" from:\n%s", expected, actual, code);
}

static void python(const char *code, const char *expected)
{
    expect(LANGUAGE_PYTHON, FALSE, code, expected);
}

static void strict_python(const char *code, const char *expected)
{
    expect(LANGUAGE_PYTHON, TRUE, code, expected);
}

static void c_and_cpp(const char *code, const char *expected)
{
    expect(LANGUAGE_C, FALSE, code, expected);
    expect(LANGUAGE_CPP, FALSE, code, expected);
}

static void python_calls_that_cannot_work_are_reported(void)
{
    python("import socket\n\ns = socket.socket()", "3:network:socket.socket");
    python("import requests", "1:network:requests");
    python("from http import server", "1:network:http.server");
    python("from tkinter import ttk, Tk\nimport pygame.draw", "1:window:tkinter 2:window:pygame");
    python("import os\nos.setsid()", "2:process:os.setsid");
    python("import os\nos.system('pip install rich')", "2:install:os.system");
    python("import subprocess, sys\nsubprocess.run([sys.executable, '-m', 'pip', 'install', 'x'])",
           "2:install:subprocess.run");
    python("import os\nos.system('curl example.invalid')", "2:network:os.system");
}

static void what_works_is_not_reported(void)
{
    python("import os, pickle, subprocess, threading, turtle, urllib.parse, matplotlib.pyplot\n"
           "subprocess.run(['ls', '-l'])\nos.fork()\nos.system('echo hi')\neval('1')",
           "");
    python("import socket\nsocket.htons(1)\nsocket.socketpair()", "");
    python("# import tkinter\nprint('socket.socket()')\n'''os.setsid()'''", "");
    python("from .requests import get\nimport requests_cache", "");
    c_and_cpp("#include <unistd.h>\n// socket(1, 2, 3);\n"
              "int main() { fork(); puts(\"setsid()\"); fopen(\"a.txt\", \"w\"); system(\"ls\"); }",
              "");
}

static void aliases_are_followed(void)
{
    python("import socket as s\ns.socket()", "2:network:socket.socket");
    python("from urllib.request import urlopen\nurlopen(u)", "2:network:urllib.request.urlopen");
    python("from urllib import request as r\nr.urlopen(u)", "2:network:urllib.request.urlopen");
    python("import urllib.request\nurllib.request.urlopen(u).read()",
           "2:network:urllib.request.urlopen");
    python("from socket import *\nsocket(AF_INET)", "2:network:socket.socket");
    python("def f():\n    leave()\nfrom os import setsid as leave", "2:process:os.setsid");
    python("print(f'{os.setsid()}')", "1:process:os.setsid");
}

static void own_names_are_not_reported(void)
{
    python("def urlopen(u): pass\nurlopen(1)", "");
    python("import socket\ndef f(socket):\n    socket.socket()", "");
    python("def open(door): pass\nopen('/front')", "");
    c_and_cpp("int connect(int a, int b) { return a; }\nint socket(int a) { return a; }\n"
              "int main() { return connect(1, socket(2)); }",
              "");
    c_and_cpp("#define mount(x) x\nvoid f(int (*daemon)(int)) { mount(daemon(1)); }", "");
    expect(LANGUAGE_CPP, FALSE, "void f(Lamp l) { l.socket(); lamps::socket(); }", "");
}

static void only_paths_outside_the_work_folder_are_reported(void)
{
    python("open('/home/ann/a.txt')\nopen(file='../a')\nopen(r'C:\\a')\nopen(f'/data/{name}')",
           "1:path:open 2:path:open 3:path:open 4:path:open");
    python("from pathlib import Path\nPath('/etc/hosts').read_text()", "2:path:pathlib.Path");
    python("open('a.txt')\nopen('d/a')\nopen('/dev/null')\nopen(name)\nopen(f'{d}/a')\nopen()", "");
    c_and_cpp("void f() {\n  fopen(\"/home/ann/a\", \"r\");\n}", "2:path:fopen");
    expect(LANGUAGE_CPP, FALSE, "void f() {\n  std::ifstream in(\"/a\");\n  in.open(\"/b\");\n}",
           "2:path:std::ifstream 3:path:.open");

    g_autoptr(GPtrArray) events = scan_source(LANGUAGE_PYTHON, "open('/home/ann/a.txt')", FALSE);
    g_assert_nonnull(strstr(((SafetyEvent *)events->pdata[0])->message, "`/home/ann/a.txt`"));
}

static void c_calls_that_cannot_work_are_reported(void)
{
    c_and_cpp("#include <SDL2/SDL.h>\n#include \"raylib.h\"\nint main() {\n  socket(2, 1, 0);\n"
              "  if (setsid()) ptrace(0);\n  int id = shmget(1, 2, 3);\n}",
              "1:window:SDL2 2:window:raylib.h 4:network:socket 5:process:setsid "
              "5:process:ptrace 6:process:shmget");
    c_and_cpp("void f() {\n#if 0\n  setsid();\n#endif\n}", "");
    expect(LANGUAGE_CPP, FALSE, "int s = ::socket(2, 1, 0);", "1:network:socket");
}

static void strict_forbids_the_listed_modules_and_builtins(void)
{
    static const char *const modules[] = {"subprocess", "socket", "ctypes",   "urllib",
                                          "pickle",     "os",     "pathlib",  "shutil",
                                          "tempfile",   "glob",   "importlib"};
    for (gsize i = 0; i < G_N_ELEMENTS(modules); i++) {
        g_autofree char *code = g_strdup_printf("import math, %s as m", modules[i]);
        g_autofree char *expected = g_strdup_printf("1:policy:%s!", modules[i]);
        strict_python(code, expected);
    }
    strict_python("from os.path import join\nimport urllib.parse", "1:policy:os! 2:policy:urllib!");
    strict_python("open('/a')\neval('1')\nexec('')\n__import__('os')",
                  "1:policy:open! 2:policy:eval! 3:policy:exec! 4:policy:__import__!");
    strict_python("map(eval, lines)\nrun = exec", "1:policy:eval! 2:policy:exec!");
    strict_python("import builtins as b\nb.eval('1')\n__builtins__.exec('')",
                  "2:policy:eval! 3:policy:exec!");
    strict_python("import tkinter", "1:window:tkinter");
    expect(LANGUAGE_C, TRUE, "int main() { open(\"a\", 0); }", "");
}

static void strict_tells_builtins_from_own_names(void)
{
    strict_python("def eval(tree): return 1\nprint(eval(2))", "");
    strict_python("open, closed = [], []\nopen.append(1)\nfor exec in open: print(exec)", "");
    strict_python("door.open()\nf().eval()\nDoor(open=True)", "");
    strict_python("def f(a, open: int, *eval, exec=1): return open, eval, exec", "");
    strict_python("with f() as open: print(open)", "");
    strict_python("def f(open): pass\nopen('a')", "2:policy:open!");
    strict_python("class Log:\n    def open(self):\n        return open('a')", "3:policy:open!");
}

static void notices_are_capped_but_cannot_hide_what_is_forbidden(void)
{
    g_autoptr(GString) code = g_string_new(NULL);
    for (int i = 0; i < 2 * SCAN_EVENT_LIMIT; i++)
        g_string_append(code, "import tkinter\n");
    g_string_append(code, "import os\n");

    g_autoptr(GPtrArray) notices = scan_source(LANGUAGE_PYTHON, code->str, FALSE);
    g_assert_cmpuint(notices->len, ==, SCAN_EVENT_LIMIT);
    g_autoptr(GPtrArray) events = scan_source(LANGUAGE_PYTHON, code->str, TRUE);
    g_assert_cmpuint(events->len, ==, SCAN_EVENT_LIMIT);
    g_assert_true(((SafetyEvent *)events->pdata[events->len - 1])->forbidden);
}

static void strict_refuses_what_it_cannot_read_to_the_end(void)
{
    g_autofree char *comment = g_strnfill(100000, '#');
    g_autofree char *code = g_strconcat(comment, "\nimport os", NULL);
    python(code, "");
    strict_python(code, "1:policy:!");
    strict_python(comment, "");
}

static void code_with_mistakes_is_still_scanned(void)
{
    python("import tkinter\nprint(1 +)\nopen('/a\xff')", "1:window:tkinter 3:path:open");
    c_and_cpp("int main() {\n  int x = 1\n  return 0;\n  setsid();\n}", "4:process:setsid");
}

static gpointer scan_often(gpointer unused G_GNUC_UNUSED)
{
    for (int i = 0; i < 50; i++)
        python("open('/a')", "1:path:open");
    return NULL;
}

static void threads_may_scan_at_once(void)
{
    GThread *threads[4];
    for (gsize i = 0; i < G_N_ELEMENTS(threads); i++)
        threads[i] = g_thread_new("scan", scan_often, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(threads); i++)
        g_thread_join(threads[i]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
#define ADD(test) g_test_add_func("/scan/" #test, test)
    /* First, so that the threads also race to read the rules. */
    ADD(threads_may_scan_at_once);
    ADD(python_calls_that_cannot_work_are_reported);
    ADD(what_works_is_not_reported);
    ADD(aliases_are_followed);
    ADD(own_names_are_not_reported);
    ADD(only_paths_outside_the_work_folder_are_reported);
    ADD(c_calls_that_cannot_work_are_reported);
    ADD(strict_forbids_the_listed_modules_and_builtins);
    ADD(strict_tells_builtins_from_own_names);
    ADD(notices_are_capped_but_cannot_hide_what_is_forbidden);
    ADD(strict_refuses_what_it_cannot_read_to_the_end);
    ADD(code_with_mistakes_is_still_scanned);
    return g_test_run();
}
