from functools import wraps


def remembered(function):
    results = {}

    @wraps(function)
    def wrapper(*args):
        if results.get(args) is None:
            results[args] = function(*args)
        return results[args]

    return wrapper


# Leave everything below as it is. Hone uses it to try out your code.
def ask(questions):
    walks = []

    @remembered
    def boxes(row, shelf):
        walks.append("boxes")
        return row * shelf

    @remembered
    def label(row, shelf):
        walks.append("label")
        return f"R{row}-S{shelf}" if shelf > 0 else None

    answers = []
    for kind, row, shelf in questions:
        function = boxes if kind == "boxes" else label
        answers.append(f"{function.__name__}: {function(row, shelf)}")
    return answers, len(walks)
