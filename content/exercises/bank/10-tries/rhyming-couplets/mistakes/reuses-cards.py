def best_score(words):
    root = {}
    score = 0
    for word in words:
        node = root
        for letter in reversed(word):
            node = node.setdefault(letter, {})
            node["count"] = node.get("count", 0) + 1
            if node["count"] > 1:
                score += 1
    return score
