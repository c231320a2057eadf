def spell_out(message, meanings):
    words = []
    for word in message.split():
        words.append(meanings[word])
    return " ".join(words)
