def spell_out(message, meanings):
    words = []
    for word in message.split():
        words.append(meanings.get(word, word))
    return " ".join(words)
