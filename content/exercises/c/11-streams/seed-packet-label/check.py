def valid(text):
    plant = text.split("\n")[1]
    return plant != "" and plant == plant.strip()
