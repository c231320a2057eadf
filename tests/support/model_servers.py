"""The other servers that Hone can meet, each in its own wire format and scripted like llama.py."""

import json
from dataclasses import dataclass, field

from support.llama import Failure, Handler, ScriptedLlama

CHAT_TEMPLATE = "{{ range .Messages }}{{ .Role }}: {{ .Content }}\n{{ end }}"


@dataclass
class OllamaModel:
    name: str
    capabilities: list[str] = field(default_factory=lambda: ["completion"])
    family: str = "llama"
    trained_window: int = 131072
    template: str = CHAT_TEMPLATE
    parameters: str = ""
    remote_host: str | None = None
    loaded_window: int | None = None

    def tag(self) -> dict:
        tag = {"name": self.name, "digest": "0" * 64, "size": 3_300_000_000}
        remote = {"remote_host": self.remote_host} if self.remote_host else {}
        return tag | {"details": {"family": self.family}} | remote

    def shown(self) -> dict:
        length = {f"{self.family}.context_length": self.trained_window}
        return {
            "capabilities": self.capabilities,
            "template": self.template,
            "parameters": self.parameters,
            "model_info": {"general.architecture": self.family} | length,
        }


class ScriptedOllama(ScriptedLlama):
    api = "ollama"

    def __init__(self, *models: OllamaModel):
        super().__init__()
        self.models = list(models)
        self.version = "0.24.0"

    def handler(self) -> type[Handler]:
        return _OllamaHandler

    def pages(self) -> dict[str, dict]:
        listed = [{"id": model.name, "owned_by": "library"} for model in self.models]
        running = [
            {"name": model.name, "context_length": model.loaded_window}
            for model in self.models
            if model.loaded_window
        ]
        return {
            "/v1/models": {"object": "list", "data": listed or None},
            "/api/tags": {"models": [model.tag() for model in self.models]},
            "/api/ps": {"models": running},
            "/api/version": {"version": self.version},
        }

    def find(self, name: str) -> OllamaModel | None:
        wanted = name.removesuffix(":local")
        return next((model for model in self.models if model.name == wanted), None)

    def refuse(self, request: dict) -> Failure | None:
        name = request["model"]
        model = self.find(name)
        if name.endswith("cloud") or (model and not (model.remote_host and name != model.name)):
            return None
        return Failure(f"model '{name}' not found", 404)


class _OllamaHandler(Handler):
    chat_paths = ("/api/chat", "/v1/chat/completions")

    @property
    def native(self) -> bool:
        return self.path.startswith("/api/")

    def post(self, body: bytes) -> None:
        if self.path != "/api/show":
            super().post(body)
        elif self.accepts(bool(model := self.llama.find(json.loads(body)["model"]))):
            self.send_json(200, model.shown())

    def error_body(self, failure: Failure) -> dict:
        return {"error": failure.message} if self.native else failure.body()

    def send_delta(self, delta: dict, finish_reason: str | None = None) -> None:
        if not self.native:
            super().send_delta(delta, finish_reason)
        elif "role" not in delta:
            message = {"role": "assistant", "content": ""} | delta
            self.send_event({"message": message, "done": False})

    def send_event(self, value: dict) -> None:
        if self.native:
            self.send_chunk(json.dumps(value).encode() + b"\n")
        else:
            super().send_event(value)

    def finish_reply(self, reason: str, request: dict) -> None:
        if not self.native:
            super().finish_reply(reason, request)
            return
        count = self.llama.count_tokens(request)
        self.send_event({"done": True, "done_reason": reason, "prompt_eval_count": count})
        self.send_chunk(b"")


class ScriptedStudio(ScriptedLlama):
    """LM Studio, with an embedding model, a model on disk and one in memory."""

    api = "openai"
    EMBEDDER, ON_DISK, LOADED = "acme/vectors", "acme/large", "acme/small"

    def handler(self) -> type[Handler]:
        return _StudioHandler

    def pages(self) -> dict[str, dict]:
        instance = {"id": self.LOADED, "config": {"context_length": self.window}}
        models = [
            {"key": self.EMBEDDER, "type": "embedding", "loaded_instances": []},
            {"key": self.ON_DISK, "type": "llm", "loaded_instances": []},
            {"key": self.LOADED, "type": "llm", "loaded_instances": [instance]},
        ]
        return {
            "/v1/models": {"object": "list", "data": [{"id": model["key"]} for model in models]},
            "/api/v1/models": {"models": [m | {"max_context_length": 131072} for m in models]},
        }


class _StudioHandler(Handler):
    def not_found(self) -> None:
        self.send_json(200, {"error": f"Unexpected endpoint or method. ({self.path})"})

    def error_body(self, failure: Failure) -> dict:
        return {"error": failure.message}


class ScriptedVllm(ScriptedLlama):
    """`objection` is given each chat request, and may return the text of a 400."""

    api = "openai"

    def __init__(self):
        super().__init__()
        self.name = "acme/served"
        self.objection = lambda request: None

    def handler(self) -> type[Handler]:
        return _VllmHandler

    def pages(self) -> dict[str, dict]:
        model = {"id": self.name, "owned_by": "vllm", "max_model_len": self.window}
        return {"/v1/models": {"object": "list", "data": [model]}}

    def refuse(self, request: dict) -> Failure | None:
        text = self.objection(request)
        return Failure(text, 400, "BadRequestError") if text else None


class _VllmHandler(Handler):
    open_paths = ()

    def error_body(self, failure: Failure) -> dict:
        return {"object": "error"} | failure.body()["error"]


class Redirector(ScriptedLlama):
    """Sends requests for `paths` on to `target`."""

    def __init__(self, target: str):
        super().__init__()
        self.target = target
        self.paths: list[str] = []

    def handler(self) -> type[Handler]:
        return _RedirectHandler


class _RedirectHandler(Handler):
    def accepts(self, known: bool) -> bool:
        if self.path not in self.llama.paths:
            return super().accepts(known)
        self.send_response(307)
        self.send_header("Location", self.llama.target + self.path)
        self.send_header("Content-Length", "0")
        self.end_headers()
        return False
