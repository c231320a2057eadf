from itertools import count


def fewest_rules(by_air):
    def obeyed(rules, code):
        fitting = [prefix for prefix in rules if code.startswith(prefix)]
        return rules[max(fitting, key=len)] if fitting else False

    def possible(rules, spare):
        wrong = [code for code in by_air if obeyed(rules, code) != by_air[code]]
        if not wrong:
            return True
        if spare == 0:
            return False
        # Only a further rule that fits this postcode can put it right.
        code = wrong[0]
        for length in range(len(code) + 1):
            prefix = code[:length]
            if prefix not in rules and possible({**rules, prefix: by_air[code]}, spare - 1):
                return True
        return False

    return next(size for size in count() if possible({}, size))
