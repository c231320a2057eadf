def is_sound(text):
    while "()" in text or "[]" in text:
        text = text.replace("()", "").replace("[]", "")
    return text == ""


def count_sound(signs):
    count = 0
    for start in range(len(signs)):
        for end in range(start + 1, len(signs) + 1):
            if is_sound(signs[start:end]):
                count += 1
    return count
