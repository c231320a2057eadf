def stalled_forms(n, rules, in_hand):
    stamped = set(in_hand)
    needed_for = [[] for _ in range(n)]
    missing = [0] * n
    for shown, wanted in rules:
        if wanted not in stamped:
            needed_for[shown].append(wanted)
            missing[wanted] += 1

    ready = [form for form in range(n) if missing[form] == 0]
    while ready:
        for wanted in needed_for[ready.pop()]:
            missing[wanted] -= 1
            if missing[wanted] == 0:
                ready.append(wanted)
    return [form for form in range(n) if missing[form] > 0]
