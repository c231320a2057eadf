import json


def tagged_seconds(filename, tag):
    with open(filename, encoding="utf-8") as file:
        collection = json.load(file)

    total = 0
    for album in collection["albums"]:
        for track in album["tracks"]:
            tags = album.get("tags", []) + track.get("tags", [])
            if tag in tags and track["seconds"] is not None:
                total += track["seconds"]
    return total
