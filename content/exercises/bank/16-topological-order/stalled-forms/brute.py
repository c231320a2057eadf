def stalled_forms(n, rules, in_hand):
    stamped = set(in_hand)
    changed = True
    while changed:
        changed = False
        for form in range(n):
            if form not in stamped and all(a in stamped for a, b in rules if b == form):
                stamped.add(form)
                changed = True
    return [form for form in range(n) if form not in stamped]
