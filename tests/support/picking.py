"""A Hone whose model can be chosen through its API, and the servers to choose among."""

import contextlib

from support.account import Account
from support.llama import ScriptedLlama
from support.server import Hone

# No such host can exist. `elsewhere` makes a scripted server answer for it, as Hone's proxy.
FAR_HOST = "models.invalid"
FAR_URL = f"http://{FAR_HOST}:8000"


def elsewhere(server: ScriptedLlama) -> dict[str, str]:
    return {"http_proxy": server.url}


class _SettingsFileAccount(Account):
    """The environment would fix the choice, so it is settings.ini that must name the server."""

    def environment(self, changes: dict[str, object]) -> dict[str, str]:
        variables = super().environment(changes)
        if "HONE_MODEL_API" not in changes:
            del variables["HONE_MODEL_API"]
        return variables


@contextlib.contextmanager
def _started(account: Account, settings: str, env: dict[str, object]):
    data = account.new_folder()
    (data / "settings.ini").write_text(settings)
    hone = Hone(_SettingsFileAccount(**vars(account)), data, **env)
    try:
        yield hone.start()
    finally:
        hone.stop()


def pickable_hone(account: Account, home: ScriptedLlama, **env: object):
    """Until a choice names another URL it uses `home`, and so never tries a default port."""
    return _started(account, f"# Mine\nmodel_url = {home.url}\n", env)


def ollama_host_hone(account: Account, ollama: ScriptedLlama):
    """Looks only for Ollama, and only where OLLAMA_HOST says."""
    return _started(account, "model_api = ollama\n", {"OLLAMA_HOST": f":{ollama.port}"})


def choose(hone: Hone, **choice) -> dict:
    return hone.call("PUT", "/api/models", json=choice)
