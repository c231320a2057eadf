"""Each kind of model server, scripted in its own wire format."""

import json
import uuid
from contextlib import closing

import pytest

from support.llama import MODEL_NAME, Close, Failure, Finish, Hold, Raw, Reasoning, ScriptedLlama
from support.model_servers import (
    OllamaModel,
    Redirector,
    ScriptedOllama,
    ScriptedStudio,
    ScriptedVllm,
)
from support.picking import choose, pickable_hone
from support.speech import ScriptedWhisper
from support.waiting import wait_for

LONG_CELL = "\n".join(f"value_{number} = {number}" for number in range(2000))


@pytest.fixture(scope="module")
def hone(account):
    with closing(ScriptedLlama()) as absent, pickable_hone(account, absent) as hone:
        yield hone


@pytest.fixture
def use(hone, serve):
    """Starts a server and chooses it. Hone remembers models by address, and a port can come round
    again, so each server also gets a path of its own."""

    def start(server, **choice):
        server.root = f"/{uuid.uuid4()}"
        server.url += server.root
        server.found = choose(hone, url=serve(server).url, **choice)["current"]
        return server

    return start


def small_ollama(**facts):
    return ScriptedOllama(OllamaModel("small:latest", **facts))


def ask(hone, code=None):
    session = hone.new_session()
    fields = {"cell_id": session.add(code).id} if code else {}
    stream = session.ask("Why?", mode="direct", **fields)
    stream.finish()
    return stream


def error_of(stream):
    return stream.events[-1]["error"]["message"]


def roles(request):
    return [message["role"] for message in request["messages"]]


def chats(server):
    return [visit for visit in server.visits if "chat" in visit.path]


@pytest.mark.parametrize(
    ("make", "api", "name"),
    [
        (ScriptedLlama, "llama", MODEL_NAME),
        (small_ollama, "ollama", "small:latest"),
        (ScriptedStudio, "openai", ScriptedStudio.LOADED),
        (ScriptedVllm, "openai", "acme/served"),
    ],
)
def test_the_kind_of_server_is_found_and_it_answers(hone, use, make, api, name):
    server = use(make())
    assert (server.found["api"], server.found["name"]) == (api, name)
    server.reply("Look at ", "größe 🙂.")
    stream = ask(hone)
    assert stream.text == "Look at größe 🙂."
    assert stream.events[-1]["usage"]["prompt_tokens"] == server.count_tokens(server.requests[0])


def test_whisper_server_is_not_taken_for_a_model(use):
    assert "not a language model's server" in use(ScriptedWhisper()).found["problem"]


def test_the_wrong_kind_of_server_is_named(use):
    assert "is Ollama, not llama-server" in use(small_ollama(), api="llama").found["problem"]
    assert "is llama-server, not Ollama" in use(ScriptedLlama(), api="ollama").found["problem"]
    assert "not Ollama" in use(ScriptedStudio(), api="ollama").found["problem"]


def test_a_server_without_the_model_says_how_to_get_one(hone, use):
    assert "ollama pull" in use(ScriptedOllama()).found["problem"]
    assert "no model called large" in use(small_ollama(), model="large").found["problem"]
    assert use(small_ollama(), model="Small").found["name"] == "small:latest"

    use(small_ollama()).reply(Failure("model 'small:latest' not found", 404))
    assert "ollama pull" in error_of(ask(hone))


def test_llama_servers_one_model_is_named_whatever_was_asked_for(use):
    assert use(ScriptedLlama(), model="another").found["name"] == MODEL_NAME


def test_an_embedding_model_is_never_the_default(hone, use):
    ollama = ScriptedOllama(
        OllamaModel("nomic-embed-text:latest", ["embedding"]),
        OllamaModel("by-family:latest", ["embedding"], "nomic-bert"),
        OllamaModel("by-capability:latest", ["embedding"]),
        OllamaModel("small:latest"),
    )
    assert use(ollama).found["name"] == "small:latest"
    assert [model["chats"] for model in hone.get("/api/models")["models"]] == [0, 0, 0, 1]
    chosen = choose(hone, url=ollama.url, model="by-capability")
    assert "cannot chat" in chosen["current"]["problem"]


@pytest.mark.parametrize("make", [ScriptedLlama, ScriptedStudio, ScriptedVllm])
def test_the_prompt_is_cut_to_the_window_that_the_server_reports(hone, use, make):
    lengths = []
    for window in (2048, 16384):
        server = make()
        server.window = window
        use(server)
        assert ask(hone, LONG_CELL).events[-1]["done"]
        assert len(server.requests) == 1
        lengths.append(len(server.prompt()))
    assert lengths[1] > 3 * lengths[0]


@pytest.mark.parametrize(
    ("facts", "window"),
    [
        ({}, 8192),
        ({"trained_window": 2048}, 2048),
        ({"parameters": "stop   <end>\nnum_ctx    6000"}, 6000),
        ({"loaded_window": 32768}, 32768),
        ({"loaded_window": 512}, 8192),
    ],
)
def test_ollama_keeps_one_window_and_may_not_truncate(hone, use, facts, window):
    ollama = use(small_ollama(**facts))
    ask(hone)
    ollama.models[0].loaded_window = 5000
    ask(hone)
    assert [request["options"]["num_ctx"] for request in ollama.requests] == [window, window]
    assert [ollama.requests[0][field] for field in ("truncate", "shift", "think")] == [False] * 3
    assert [visit.path for visit in ollama.visits].count("/api/show") == 1


@pytest.mark.parametrize(("version", "suffix"), [("0.24.0", ":local"), ("0.9.6", "")])
def test_an_ollama_that_can_is_told_to_stay_local(hone, use, version, suffix):
    ollama = small_ollama()
    ollama.version = version
    use(ollama)
    ask(hone)
    assert ollama.requests[0]["model"] == "small:latest" + suffix


@pytest.mark.parametrize(
    ("make", "failure"),
    [
        (small_ollama, Failure("the input length exceeds the context length", 400)),
        (ScriptedStudio, Failure("Cannot truncate prompt with n_keep (9) >= n_ctx (8)", 200)),
        (ScriptedVllm, Failure("This model's maximum context length is 8192 tokens.", 400)),
        (ScriptedVllm, Failure("The prompt is longer than the maximum model length of 8", 400)),
        (ScriptedVllm, Failure("", 413)),
    ],
)
def test_each_servers_overflow_is_retried_shorter(hone, use, make, failure):
    server = use(make())
    server.reply(failure)
    server.reply("It fits now.")
    assert ask(hone, LONG_CELL).text == "It fits now."
    assert len(server.prompt(1)) < len(server.prompt(0))


def test_a_prompt_that_ollamas_v1_cut_down_is_not_passed_off_as_whole(hone, use):
    ollama = use(small_ollama(), api="openai")
    hold = Hold()
    ollama.reply(hold, "Half an answer.")
    with hone.new_session().ask("Why?", mode="direct") as stream:
        hold.wait_until_reached()
        ollama.models[0].loaded_window = ollama.count_tokens(ollama.requests[0])
        hold.release()
        stream.finish()
    assert "dropped part of the question" in error_of(stream)


@pytest.mark.parametrize("make", [ScriptedLlama, small_ollama, ScriptedVllm])
def test_a_prompt_is_sent_ahead_in_the_form_that_the_question_will_have(hone, use, make):
    server = use(make())
    session = hone.new_session()
    session.run("1 / 0")
    wait_for(lambda: server.prefills, "the prompt to be sent ahead")
    session.ask("Why?").finish()

    def form(request):
        options = request.get("options", {}) | {"num_predict": None}
        return request | {
            "messages": request["messages"][0],
            "max_tokens": None,
            "options": options,
        }

    assert form(server.prefills[0]) == form(server.requests[0])


@pytest.mark.parametrize(
    ("make", "api", "ending", "said"),
    [
        (small_ollama, "ollama", Failure("the runner stopped"), "the runner stopped"),
        (small_ollama, "ollama", Close(), "closed the connection"),
        (small_ollama, "openai", Raw(b""), "closed the connection"),
        (ScriptedStudio, "openai", Failure("the model crashed"), "the model crashed"),
        (ScriptedVllm, "openai", Failure("the engine died"), "the engine died"),
    ],
)
def test_a_reply_that_breaks_off_is_kept_and_explained(hone, use, make, api, ending, said):
    use(make(), api=api).reply("Look at the divisor.", ending, Close())
    stream = ask(hone)
    assert stream.text == "Look at the divisor."
    assert said in error_of(stream)


def test_a_server_that_stays_on_the_line_after_its_reply_is_left(hone, use):
    end = Raw(b'data: {"choices": [{"delta": {}, "finish_reason": "stop"}]}\n\n')
    use(ScriptedVllm()).reply("That is all.", end, Hold())
    assert ask(hone).events[-1]["done"]


@pytest.mark.parametrize(
    ("complaint", "kept"),
    [("Unrecognized request argument: chat_template_kwargs", True), ("Bad request", False)],
    ids=["named", "unnamed"],
)
def test_a_refused_field_is_left_out_from_then_on(hone, use, complaint, kept):
    server = use(ScriptedVllm())
    server.objection = lambda request: "chat_template_kwargs" in request and complaint
    assert ask(hone).events[-1]["done"]
    assert ask(hone).events[-1]["done"]
    assert len(chats(server)) == 3
    assert ("stream_options" in server.requests[-1]) == kept


def test_a_refusal_that_no_form_cures_is_reported_and_teaches_nothing(hone, use):
    server = use(ScriptedVllm())
    server.objection = lambda _: "The licence has expired."
    assert "The licence has expired" in error_of(ask(hone))
    server.objection = lambda _: None
    ask(hone)
    assert server.requests[-1]["chat_template_kwargs"] == {"enable_thinking": False}


@pytest.mark.parametrize(
    "complaint",
    ["System role not supported", "Conversation roles must alternate user/assistant/user/..."],
)
def test_without_a_system_role_the_rules_open_the_first_turn(hone, use, complaint):
    server = use(ScriptedVllm())
    ask(hone)
    rules, question = server.requests[0]["messages"]
    server.objection = lambda request: "system" in roles(request) and complaint
    assert ask(hone).events[-1]["done"]
    merged = f"{rules['content']}\n\n{question['content']}"
    assert server.requests[-1]["messages"] == [{"role": "user", "content": merged}]


def test_an_ollama_template_cannot_drop_the_rules(hone, use):
    plain = use(small_ollama(template="{{ .Prompt }}"))
    ask(hone)
    usual = use(small_ollama())
    ask(hone)
    assert (roles(plain.requests[0]), roles(usual.requests[0])) == (["user"], ["system", "user"])
    assert usual.requests[0]["messages"][0]["content"] in plain.prompt()


@pytest.mark.parametrize(
    ("make", "field"),
    [
        (ScriptedLlama, "reasoning_content"),
        (small_ollama, "thinking"),
        (ScriptedStudio, "reasoning"),
    ],
)
def test_reasoning_is_announced_once_and_never_shown(hone, use, make, field):
    use(make()).reply(Reasoning("maybe", field), Reasoning(" not", field), "Try it.")
    stream = ask(hone)
    assert stream.text == "Try it."
    assert len(stream.values("thinking")) == 1
    assert "maybe" not in json.dumps(stream.events)


def test_a_model_that_reasons_its_reply_away_is_given_more_room(hone, use):
    server = use(ScriptedVllm())
    server.reply(Reasoning("maybe"), Finish("length"))
    server.reply(Reasoning("maybe"), "Try it.")
    stream = ask(hone)
    assert (stream.text, len(stream.values("thinking"))) == ("Try it.", 1)
    assert server.requests[1]["max_tokens"] > server.requests[0]["max_tokens"]


def test_a_model_that_only_closes_its_reasoning_is_held_from_then_on(hone, use):
    server = use(ScriptedVllm())
    server.reply("Hm.\n</think>\n\nFirst.")
    server.reply("Maybe. ", "Or not.\n", "</think>", "\n\nSecond.")
    server.reply("No reasoning ", "this time.")
    assert [ask(hone).text for _ in range(3)] == ["First.", "Second.", "No reasoning this time."]


def test_a_family_known_for_that_is_held_from_the_start(hone, use):
    server = ScriptedVllm()
    server.name = "deepseek-ai/DeepSeek-R1-Distill-Qwen-7B"
    use(server).reply("Maybe. ", "Or not.\n", "</think>", "\n\nTry it.")
    assert ask(hone).text == "Try it."


def test_a_server_that_wants_a_key_says_so(use):
    for server in (ScriptedLlama(), ScriptedVllm()):
        server.key = "secret"
        assert "HONE_MODEL_KEY" in use(server).found["problem"]


def test_no_redirect_is_followed(hone, use, llama):
    redirector = use(Redirector(llama.url))
    redirector.paths.append("/v1/chat/completions")
    assert "redirects" in error_of(ask(hone))
    redirector.paths.append("/v1/models")
    assert "redirects" in hone.get("/api/health")["model"]["problem"]
    assert llama.visits == []
