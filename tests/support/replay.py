"""Replays a Trace, as the page does."""

import copy
from dataclasses import dataclass


@dataclass
class State:
    step: dict
    variables: dict[int, dict]  # By call.
    objects: dict[int, dict]
    output: str

    @property
    def own(self) -> dict:
        return self.variables.get(self.step["call"], {})

    def plain(self, value):
        """A scalar's text; a list for a sequence or a set; a dictionary for what has keys."""
        if not isinstance(value, int):
            return value
        thing = self.objects[value]
        items = [self.plain(item) for item in thing.get("items", [])]
        if "keys" in thing:
            return {
                str(self.plain(key)): item for key, item in zip(thing["keys"], items, strict=True)
            }
        return items if "items" in thing else thing["type"]

    def __getitem__(self, name: str):
        return self.plain({**self.variables.get(0, {}), **self.own}[name])


def replay(trace: dict):
    """Yields one State for each step, which is only good until the next."""
    variables: dict[int, dict] = {}
    objects: dict[int, dict] = {}
    output = trace["output"].encode("utf-16-le")
    for step in trace["steps"]:
        for key, thing in step.get("objects", {}).items():
            if thing is None:
                del objects[int(key)]
            else:
                objects[int(key)] = {name: copy.copy(part) for name, part in thing.items()}
        for number, index, value in step.get("items", []):
            objects[number]["items"][index] = value
        for call, name in step.get("unset", []):
            del variables[call][name]
        for call, name, value in step.get("set", []):
            variables.setdefault(call, {})[name] = value
        yield State(step, variables, objects, output[: 2 * step["output"]].decode("utf-16-le"))
        if step["event"] == "return" and step["call"]:
            variables.pop(step["call"], None)


def last_state(trace: dict) -> State:
    *_, state = replay(trace)
    return state


def history(trace: dict, name: str) -> list:
    """Each value that a variable of the running call, or a global, was seen to have."""
    seen: list = []
    for state in replay(trace):
        if name in state.own or name in state.variables.get(0, {}):
            seen += [state[name]] if seen[-1:] != [state[name]] else []
    return seen
