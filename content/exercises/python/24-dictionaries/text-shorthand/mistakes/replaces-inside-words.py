def spell_out(message, meanings):
    for short, meaning in meanings.items():
        message = message.replace(short, meaning)
    return message
