"""Zips of starter files on the way in, and of the learner's work on the way out."""

import io
import stat
import struct
import zipfile
from urllib.parse import quote

import pytest

from support.documents import make_docx, make_zip, paragraph, patch_zip
from support.homework import HANDOUT, Homework

FLAGS, METHOD, CHECKSUM, SIZE = 6, 8, 14, 22  # Offsets in an entry's header.
PROSE = "Write a program that counts the words in a file. Print the total.\n"


@pytest.fixture
def client(shared_hone):
    return shared_hone


def unpack(client, packed: bytes) -> Homework:
    return Homework.start(client, packed, "starter.zip")


def names(homework: Homework) -> list[str]:
    return [each["name"] for each in homework.client.get(f"{homework.path}/files")]


def content(homework: Homework, name: str) -> bytes:
    return homework.client.http.request(
        "GET", f"{homework.path}/files/{quote(name, safe='')}"
    ).content


def link(name: str) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(name)
    entry.create_system, entry.external_attr = 3, (stat.S_IFLNK | 0o777) << 16
    return entry


def test_a_zip_becomes_files_without_its_top_folder_and_its_litter(client):
    data = bytes(range(256))
    homework = unpack(
        client,
        make_zip(
            [
                ("lab4/", ""),
                ("lab4/README.md", HANDOUT),
                ("lab4/data/tides.bin", data),
                ("lab4/empty.py", ""),
                ("lab4/empty.py", ""),
                ("lab4/.DS_Store", "x"),
                ("lab4/.git/config", "x"),
                ("lab4/__pycache__/a.pyc", "x"),
                ("__MACOSX/lab4/._README.md", "x"),
                (link("lab4/shortcut"), "../elsewhere"),
            ]
        ),
    )
    assert names(homework) == ["README.md", "data/tides.bin", "empty.py"]
    assert content(homework, "data/tides.bin") == data
    assert homework.view()["handout"]["name"] == "README.md"


def test_a_folder_of_nothing_but_data_keeps_its_name(client):
    assert names(unpack(client, make_zip({"data/tides.csv": "1,2"}))) == ["data/tides.csv"]


def test_names_from_other_systems_are_put_right(client):
    packed = make_zip({"src\\main.c": "", "./a//b.c": "", "cafX.txt": "", "mac_e\u0301.txt": ""})
    homework = unpack(client, packed.replace(b"cafX", "café".encode("cp437")))
    assert names(homework) == ["a/b.c", "café.txt", "mac_é.txt", "src/main.c"]


def test_names_survive_both_ways_in_a_locale_that_is_not_unicode(start_hone):
    files = {"données.py": b"x = 1\n", "数据/空.py": b""}
    homework = unpack(start_hone(LC_ALL="C"), make_zip(files))
    assert names(homework) == list(files)
    plan = [{"name": name, "file": name} for name in files]
    reply = homework.client.http.request("POST", f"{homework.path}/hand-in", json={"files": plan})
    with zipfile.ZipFile(io.BytesIO(reply.content)) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == files


@pytest.mark.parametrize(
    ("files", "handout"),
    [
        ({"words.txt": PROSE, "main.py": ""}, None),
        ({"hw1.txt": "apple\npear\n" * 50, "CMakeLists.txt": PROSE, "LICENSE.md": PROSE}, None),
        ({"data/page.html": PROSE, "index.html": PROSE}, None),
        ({"instructions.txt": PROSE, "story.txt": PROSE * 9}, "instructions.txt"),
        ({"README": PROSE, "lib/README.md": PROSE}, "README"),
        ({"README.md": PROSE, "hw2.docx": make_docx(paragraph(PROSE))}, "hw2.docx"),
        ({"hw2.md": PROSE, "hw2_solution.md": PROSE * 2}, "hw2.md"),
    ],
)
def test_the_likeliest_file_is_taken_as_the_handout(client, files, handout):
    found = unpack(client, make_zip(files)).view()["handout"]
    assert (found and found["name"]) == handout


def test_a_word_document_is_a_handout_and_not_a_zip(client):
    homework = Homework.start(client, make_docx(paragraph(PROSE)), "download")
    assert homework.view()["handout"]["format"] == "docx"
    assert names(homework) == []


def one_file() -> bytes:
    return make_zip({"a.txt": PROSE})


def understated() -> bytes:
    return patch_zip(make_zip({"a.bin": bytes(65 << 20)}), SIZE, struct.pack("<I", 10))


REFUSALS = {
    "dots": (lambda: make_zip({"a.py": "", "b/../../c.py": ""}), "leads outside"),
    "windows dots": (lambda: make_zip({"a/..\\..\\c.py": ""}), "leads outside"),
    "absolute": (lambda: make_zip({"/made-up/c.py": ""}), "leads outside"),
    "drive": (lambda: make_zip({"C:\\c.py": ""}), "leads outside"),
    "twice": (lambda: make_zip([("a.py", "1"), ("a.py", "2")]), "two different files"),
    "file and folder": (lambda: make_zip({"a": "", "a/b": ""}), "both a file and a folder"),
    "deep": (lambda: make_zip({"a/" * 12 + "b": ""}), "levels at most"),
    "empty": (lambda: make_zip({}), "is empty"),
    "only litter": (lambda: make_zip({".DS_Store": "x"}), "is empty"),
    "encrypted": (lambda: patch_zip(one_file(), FLAGS, b"\1"), "is encrypted"),
    "unknown method": (lambda: patch_zip(one_file(), METHOD, b"\x09"), "compressed in a way"),
    "cut": (lambda: one_file()[:-30], "damaged"),
    "changed": (lambda: patch_zip(one_file(), CHECKSUM, b"\1\2\3\4"), "damaged"),
    "many": (lambda: make_zip({f"{i}.txt": "" for i in range(1001)}), "1000 files"),
    "large": (lambda: patch_zip(one_file(), SIZE, struct.pack("<I", 1 << 30)), "64 MiB"),
    "understated": (understated, "64 MiB"),
}


@pytest.mark.parametrize("fault", REFUSALS)
def test_a_bad_zip_is_refused_with_the_cause_and_adds_nothing(client, fault):
    make, cause = REFUSALS[fault]
    homework = Homework.empty(client)
    reply = client.http.request("PUT", f"{homework.path}/handout/starter.zip", content=make())
    assert reply.status_code in (400, 413)
    message = reply.json()["error"]["message"]
    assert "starter.zip" in message and cause in message
    assert names(homework) == []
