from itertools import accumulate


def changes_table(lines):
    """table[i][j] counts the changes of colour in the first i lines, up to their cell j."""
    table = [[0] * len(lines[0])]
    for line in lines:
        changes = [0, *accumulate([a != b for a, b in zip(line, line[1:])])]
        table.append([above + here for above, here in zip(table[-1], changes)])
    return table


def changes_within(table, first_line, last_line, start, end):
    before, after = table[first_line], table[last_line + 1]
    return after[end] - after[start] - before[end] + before[start]


def plain_patches(height, width, cloth, patches):
    across = changes_table(cloth)
    down = changes_table(list(zip(*cloth)))
    answers = []
    for top, left, bottom, right in patches:
        answers.append(
            changes_within(across, top, bottom, left, right) == 0
            and changes_within(down, left, right, top, bottom) == 0
        )
    return answers
