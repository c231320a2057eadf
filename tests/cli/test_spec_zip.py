"""`hone spec` on a zip of starter files."""

import json

from support.documents import make_zip
from support.homework import HANDOUT


def test_the_handout_in_a_zip_is_the_one_that_is_read(account):
    path = account.new_folder() / "lab4.zip"
    path.write_bytes(make_zip({"lab4/README.md": HANDOUT, "lab4/tides.py": ""}))
    assert (
        json.loads(account.command("spec", "--json", path).stdout)["title"] == "Lab 4: Tide tables"
    )
