"""Search over all sessions, and what deleting a session leaves of it."""

import contextlib
import random
import re
import sqlite3

import pytest

from support.client import refusal
from support.homework import Homework


def search(client, text, **query):
    return client.get("/api/search", q=text, **query)["hits"]


def only(client, text):
    (hit,) = search(client, text)
    return hit


def marked(hit):
    return "".join(f"«{p['text']}»" if p["hit"] else p["text"] for p in hit["snippet"])


def database(hone):
    return contextlib.closing(sqlite3.connect(hone.data / "hone.db"))


def stored_bytes(hone):
    return b"".join(path.read_bytes() for path in sorted(hone.data.glob("hone.db*")))


def test_each_kind_of_text_is_found_with_its_place(shared_hone):
    hone = shared_hone
    work = Homework.start(hone)
    code = work.add("import math\n\ndef f():\n    return walrus + 1\n")
    note = work.add("First\nAsk about narwhals", kind="note")
    work.write("lib/sea.py", "a = 1\nb = 2\nmanatee = 3\n")
    item = work.add_item("Feed the dugong")
    hone.post(f"{work.path}/annotations", text="The porpoise idea", at=2)

    hit = only(hone, "walrus")
    assert (hit["kind"], hit["cell_id"], hit["line"]) == ("code", code.id, 4)
    assert (hit["session_id"], hit["title"]) == (work.id, work.read()["title"])
    assert marked(hit) == "return «walrus» + 1"
    hit = only(hone, "narwhal")
    assert (hit["kind"], hit["cell_id"], hit["line"]) == ("note", note.id, 2)
    hit = only(hone, "manatee")
    assert (hit["kind"], hit["file"], hit["line"]) == ("file", "lib/sea.py", 3)
    hit = only(hone, "sea.py")
    assert marked(hit) == "lib/«sea.py»"
    assert "line" not in hit
    assert only(hone, "dugong")["item_id"] == item["id"]
    assert only(hone, "porpoise")["at"] == 2
    assert search(hone, "tide tables")[0]["kind"] == "title"

    place = only(hone, "harbours")["place"]
    block = hone.get(f"{work.path}/handout")["blocks"][place["block"]]
    assert block["text"][place["start"] : place["end"]] == "harbours"
    hone.delete(work.path)


def test_a_conversation_is_found_but_not_the_tutors_memo(start_hone, llama):
    hone = start_hone(**llama.env)
    session = hone.new_session()
    llama.reply("Think of a quokka.")
    session.ask("What is a wombat?", mode="direct").finish()
    asked, reply = session.messages()
    with database(hone) as connection, connection:
        connection.execute("UPDATE messages SET memo = json_set(memo, '$.brief', 'bilby')")

    hit = only(hone, "wombat")
    assert (hit["kind"], hit["message_id"], hit["later_messages"]) == ("message", asked["id"], 1)
    hit = only(hone, "quokka")
    assert (hit["message_id"], hit["later_messages"]) == (reply["id"], 0)
    assert search(hone, "bilby") == []


@pytest.mark.parametrize(
    ("text", "typed", "shown"),
    [
        ("running_total = 0", "total", "running_«total» = 0"),
        ("int runningTotal;", "TOTAL", "int running«Total»;"),
        ("fibonacci(n)", "f", "«f»ibonacci(n)"),
        ("fibonacci(n)", "fibo", "«fibo»nacci(n)"),
        ("Un café crème", "CAFE", "Un «café» crème"),
        ("Un cafe\u0301 noir", "café", "Un «cafe\u0301» noir"),
        ("Søren på Straße", "soren strasse", "«Søren» på «Straße»"),
        ("ΟΔΌΣ", "οδος", "«ΟΔΌΣ»"),
        ("这是递归函数", "递归", "这是«递归»函数"),
        ("これはﾃﾞｰﾀ構造です", "データ構造", "これは«ﾃﾞｰﾀ構造»です"),
        ("base\nthe case is a base one", "base case", "the «case» is a «base» one"),
        ("case base\na base\n  case", '"base case"', "a «base\n  case»"),
        ("a base case", "“base ca", "a «base ca»se"),
        ("xs = i\nxs[i] += 1", "xs[i]", "«xs[i]» += 1"),
        ("c or C++", "c++", "c or «C++»"),
        ('print("hi")', 'print("hi', '«print("hi»")'),
        ("a NOT b*", "NOT b*", "a «NOT» «b*»"),
        ("x" * 99 + " eel " + "y" * 200, "eel", f"…{'x' * 39} «eel» {'y' * 119}…"),
    ],
)
def test_a_query_matches_as_a_programmer_expects(shared_hone, session, text, typed, shown):
    session.add(text)
    assert marked(only(shared_hone, typed)) == shown


def test_a_query_is_only_ever_text(shared_hone, session):
    session.add("case base near or 100 xs i がっこう")
    absent = ['"base case"', "base missing", "xs[i]", "base OR absent", "NEAR(base case)", "bas*"]
    absent += ["folded:base", "^case", "-base", 'base"', "1%", "b_se", "かっこう", "a\\", "'; --"]
    for typed in [*absent, "", " ", '"', '""', '" "', "\u0301"]:
        assert search(shared_hone, typed) == [], typed

    get = shared_hone.http.get
    assert "200" in refusal(get("/api/search", params={"q": "é" * 201}), 413, "too_large")
    assert search(shared_hone, "\ufdfa" * 200) == []
    assert "UTF-8" in refusal(get("/api/search?q=%ff"), 400, "invalid")
    refusal(get("/api/search?q=a&limit=0"), 400, "invalid")


def test_closer_matches_come_first_and_the_list_says_when_it_is_cut(shared_hone, session):
    inside, start, whole = (session.add(text).id for text in ("subtally", "tallying", "tally"))
    assert [hit["cell_id"] for hit in search(shared_hone, "tally")] == [whole, start, inside]
    for limit, more in ((2, True), (3, False)):
        found = shared_hone.get("/api/search", q="tally", limit=limit)
        assert (len(found["hits"]), found["more"]) == (limit, more)


def test_files_are_read_however_they_were_saved_and_only_so_far(shared_hone, session):
    text = "one\r\nthe piñata\r\n"
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        session.write(f"{encoding}.txt", text.encode(encoding))
    session.write("mac.txt", text.replace("\n", ""))
    session.write("picture.png", b"\x89PNG\0the pinata")
    hits = search(shared_hone, "pinata")
    assert [(hit["line"], marked(hit)) for hit in hits] == [(2, "the «piñata»")] * 4
    session.write("old.c", "/* señal */ int beacon;".encode("cp1252"))
    assert only(shared_hone, "beacon")["file"] == "old.c"
    assert only(shared_hone, "picture")["file"] == "picture.png"

    session.write("huge.csv", "opening " + "é" * 200_000 + " closing")
    assert only(shared_hone, "opening")["file"] == "huge.csv"
    assert search(shared_hone, "closing") == []


def test_search_follows_the_present_and_typing_writes_nothing_to_it(shared_hone, session):
    hone = shared_hone
    cell = session.add("aardvark")
    session.write("a.txt", "okapi")
    assert search(hone, "aardvark")

    def passages():
        with database(hone) as connection:
            return connection.execute("SELECT * FROM search_passages").fetchall()

    before = passages()
    cell.change(content="pangolin")
    session.change(title="Tapirs")
    hone.delete(session.file_path("a.txt"))
    assert passages() == before
    assert search(hone, "aardvark") == search(hone, "okapi") == []
    assert only(hone, "pangolin")["title"] == only(hone, "tapir")["title"] == "Tapirs"
    cell.delete()
    assert search(hone, "pangolin") == []
    cell.restore()
    assert only(hone, "pangolin")["cell_id"] == cell.id


def test_text_is_found_whether_or_not_it_has_its_trigrams_yet(shared_hone, session):
    hone, other = shared_hone, shared_hone.new_session()
    for number in range(5):
        session.write(f"{number}.txt", f"marker{number} " + "filler " * 7_000)

    def waiting():
        with database(hone) as connection:
            (done,) = connection.execute("SELECT number FROM search_progress").fetchone()
            sql = "SELECT count(*) FROM search_passages WHERE number > ?"
            return connection.execute(sql, [done]).fetchone()[0]

    for _ in range(2):
        assert len(search(hone, "marker")) == 5
        assert waiting() > 0
        assert len(search(hone, "marker")) == 5
        assert waiting() == 0
        hone.http.delete(other.path)


def test_deleting_a_session_leaves_no_word_or_trigram_of_it(shared_hone, session):
    """Its words are in a script that nothing else uses, so that any two letters give it away."""
    hone, kept, chance = shared_hone, session, random.Random(8)
    secret, plain = "აბგდევზთიკლმნოპჟრსტ", "abcdefghijklmnopqrs"

    def words(letters):
        count = chance.choice([3, 20, 150])
        return " ".join("".join(chance.choices(letters, k=6)) for _ in range(count))

    def traces():
        return re.findall(f"[{secret}]{{2}}", stored_bytes(hone).decode(errors="replace"))

    doomed = Homework.start(hone, f"# {secret}\n\n{words(secret)}\n")
    cells = {secret: [doomed.add("") for _ in range(8)], plain: [kept.add("") for _ in range(8)]}
    for turn in range(20):
        for work, letters in ((doomed, secret), (kept, plain)):
            chance.choice(cells[letters]).change(content=words(letters))
            if turn % 10 == 0:
                work.write(f"{letters[:5]}.txt", words(letters))
                hone.post(f"{work.path}/checklist", text=words(letters)[:100])
                hone.post(f"{work.path}/annotations", text=words(letters))
        assert search(hone, secret)
    with database(hone) as connection:
        segments = b"".join(
            row[0] for row in connection.execute("SELECT block FROM search_trigrams_data")
        )
    assert secret[0].encode() in segments
    assert traces()

    hone.delete(doomed.path)
    assert traces() == []
    assert search(hone, secret) == []
    cell = kept.cells()[0]
    assert only(hone, cell["content"][:20])["cell_id"] == cell["id"]
    assert traces() == []


def test_deleting_leaves_no_stale_copy_in_a_page_that_other_sessions_use(shared_hone):
    """As SQLite moves rows between pages it leaves copies, which `secure_delete` does not see."""
    hone, chance = shared_hone, random.Random(2)
    sessions = [hone.new_session() for _ in range(8)]
    with database(hone) as connection, connection:
        connection.execute("PRAGMA secure_delete = ON")
        for number in range(3000):
            owner = chance.randrange(len(sessions))
            text = f"<s:{owner}>" * chance.choice([2, 5, 30, 100])
            row = [f"{number:016}", sessions[owner].id, text]
            connection.execute("INSERT INTO annotations VALUES (?, ?, 1, 1, ?, 0)", row)
    for owner, session in enumerate(sessions):
        assert stored_bytes(hone).count(f"<s:{owner}>".encode()) > 0
        hone.delete(session.path)
        assert stored_bytes(hone).count(f"<s:{owner}>".encode()) == 0
