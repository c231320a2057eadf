"""Right answers to one task, which grow in different ways."""

from support.teacher import calls, exercise_files

QUADRATIC = """\
def count_kinds(shells):
    seen = []
    for shell in shells:
        if shell not in seen:
            seen.append(shell)
    return len(seen)
"""
LINEAR = """\
def count_kinds(shells):
    seen = set()
    for shell in shells:
        seen.add(shell)
    return len(seen)
"""
# Right on every example, and cannot be measured.
TIMID = LINEAR.replace("    seen = set()\n", "    assert len(shells) < 7\n    seen = set()\n")
WRONG = "def count_kinds(shells):\n    return 0\n"

CALL = "count_kinds(list(range(n)))"


def shells(*rubric: dict, **keys) -> dict[str, str]:
    """The exercise's files."""
    return exercise_files(
        calls(([4, 4, 9], 2), ([], 0)),
        files={"solution.py": LINEAR},
        signature="count_kinds(shells: list[int]) -> int",
        languages=["python", "cpp"],
        rubric=list(rubric),
        **keys,
    )


def bound(limit: str, **fields) -> dict:
    return {"kind": "bound", "limit": limit, **fields}
