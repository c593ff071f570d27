"""What is sent to a server and read from it, where no tiny model would show it."""

import pytest
from aiohttp import web

from tests.support.scripted_server import delta
from tomte.llm.faults import AddressError, MalformedCallError, RefusedError
from tomte.llm.models import CutOffError, Line, ToolCall
from tomte.llm.trial import OnTrial

HELLO = [Line("user", "Hello")]
TOOLS = [{"name": "lamp"}]
only_compatible = pytest.mark.parametrize("api", ["compatible"])


async def chat(models, prompt=HELLO, tools=()):
    pieces = []
    return await models.chat("fast", prompt, tools, pieces.append, max_tokens=9), pieces


def error(words, status):
    return web.json_response({"error": words}, status=status)


def part_of_call(index, **function):
    return delta({"tool_calls": [{"index": index, "function": function}]})


async def test_thinking_is_switched_off_and_no_tools_are_none(small, scripted, api):
    await chat(small)
    await small.ask("fast", HELLO, {}, max_tokens=9, temperature=0)
    chatted, asked = scripted.posted
    off = {"reasoning_effort": "none", "chat_template_kwargs": {"enable_thinking": False}}
    assert ({"think": False} if api == "ollama" else off).items() <= chatted.items()
    assert "tools" not in chatted
    assert [body.get("options", body)["temperature"] for body in (chatted, asked)] == [0.3, 0]


@only_compatible
async def test_a_field_that_the_server_refuses_is_not_sent_again(small, scripted):
    scripted.answers = [error("Unknown parameter: 'chat_template_kwargs'", 400), ["Hi"], error("No", 400)]
    assert await chat(small) == ([], ["Hi"])
    with pytest.raises(RefusedError, match="refused small: No"):
        await chat(small)
    assert ["chat_template_kwargs" in body for body in scripted.posted] == [True, False, False]


@pytest.mark.parametrize(
    "pieces",
    [
        ["<think>", "She is rude. ", "Say so.", "</think>", "\n\nHello."],
        ["\n<th", "ink>She is rude.</th", "ink>Hel", "lo."],
        ["[THINK]She is rude.[/THINK]Hello."],
        ["<think></think>", "<think>Again.</think>", "Hello."],
    ],
)
async def test_thoughts_are_no_part_of_an_answer(small, scripted, pieces):
    scripted.answers = [["Hi"], pieces, pieces]
    await chat(small)
    assert "".join((await chat(small))[1]) == "Hello."
    assert await small.ask("fast", HELLO, {}, max_tokens=9) == "Hello."


@only_compatible
async def test_a_thought_that_the_template_opened_is_never_spoken(small, scripted):
    thought = ["She is rude. ", "Say so. ", "</think>", "Hel", "lo."]
    scripted.answers = [[*thought[:2], None], thought, ["Hi"], thought]
    heard = []
    with pytest.raises(CutOffError):
        await small.chat("fast", HELLO, [], heard.append, max_tokens=9)
    assert heard == []
    assert [(await chat(small))[1] for _ in range(3)] == [["Hel", "lo."], ["Hi"], ["Hel", "lo."]]


@only_compatible
async def test_a_model_that_has_answered_without_thinking_aloud_is_streamed(small, scripted):
    scripted.answers = [[delta({"reasoning_content": "Hm."}), "Hel", "lo."]] * 2
    assert [(await chat(small))[1] for _ in range(2)] == [["Hello."], ["Hel", "lo."]]


async def test_an_answer_may_quote_the_end_of_a_thought(small, scripted):
    scripted.answers = [['{"quote": "a </think> b"}']]
    assert await small.ask("fast", HELLO, {}, max_tokens=9) == '{"quote": "a </think> b"}'


@pytest.mark.parametrize("whole", ['"seen"', '{"pick": 2}', "[1]"])
async def test_an_answer_that_is_cut_off_in_the_blanks_after_it_is_whole(small, scripted, whole):
    scripted.answers = [[whole, "\n", " ", None]]
    assert (await small.ask("fast", HELLO, {}, max_tokens=9)).strip() == whole


@pytest.mark.parametrize("part", ['"see', '{"pick": 2', "12"])
async def test_an_answer_that_is_cut_off_before_its_end_is_refused(small, scripted, part):
    scripted.answers = [[part, None]]
    with pytest.raises(CutOffError):
        await small.ask("fast", HELLO, {}, max_tokens=9)


async def test_half_an_emoji_is_dropped_even_across_pieces(small, scripted):
    scripted.answers = [['"Hi \\', "ud8", '3d"']]
    assert await small.ask("fast", HELLO, {}, max_tokens=9) == '"Hi "'


async def test_each_result_names_the_call_that_it_answers(small, scripted, api):
    def exchange(*names):
        made = tuple(ToolCall(name, {"room": "hall"}) for name in names)
        return [Line("assistant", "", made), *(Line("tool", "done") for _ in names)]

    await chat(small, [*HELLO, *exchange("states", "recall"), *exchange("lamp")], TOOLS)
    messages = scripted.posted[0]["messages"]
    results = [message for message in messages if message["role"] == "tool"]
    assert [result.get("tool_name") or result["name"] for result in results] == ["states", "recall", "lamp"]
    if api == "compatible":
        ids = [call["id"] for message in messages for call in message.get("tool_calls", ())]
        assert [result["tool_call_id"] for result in results] == ids == sorted(set(ids))


@only_compatible
async def test_tool_calls_are_put_together_from_their_parts(small, scripted):
    first = [part_of_call(0, name="lamp", arguments='{"room'), part_of_call(0, arguments='": "hall"}')]
    scripted.answers = [[*first, part_of_call(1, name="states")]]
    assert (await chat(small, tools=TOOLS))[0] == [ToolCall("lamp", {"room": "hall"}), ToolCall("states", {})]


@only_compatible
@pytest.mark.parametrize("arguments", ['{"room": "hall"', "[]", '{"percent": NaN}'])
async def test_unreadable_arguments_are_the_models_slip(small, scripted, arguments):
    scripted.answers = [[part_of_call(0, name="lamp", arguments=arguments)]]
    with pytest.raises(MalformedCallError):
        await chat(small, tools=TOOLS)


@pytest.mark.parametrize(
    ("words", "kind"),
    [
        ("XML syntax error on line 8: element <function> closed by </parameter>", MalformedCallError),
        ("expected element type <function> but have <parameter>", MalformedCallError),
        ("EOF", MalformedCallError),
        ("error parsing tool call: raw='a secret: model not found', err=invalid", MalformedCallError),
        ("Failed to parse input at pos 12: a secret", MalformedCallError),
        ("an error was encountered while running the model: unexpected EOF", RefusedError),
        ("failed to parse grammar", RefusedError),
    ],
)
async def test_a_parsers_complaint_is_a_slip_and_a_crash_is_not(small, scripted, words, kind):
    scripted.answers = [error(words, 500), [{"error": words}]]
    for _ in range(2):
        with pytest.raises(kind) as raised:
            await chat(small, tools=TOOLS)
        assert "secret" not in str(raised.value)


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        (lambda: web.Response(text="<html>"), "is no model server"),
        (lambda: web.Response(text="[1]"), "is no model server"),
        (lambda: web.Response(status=502, text="<html>"), "is not ready: it answers 502"),
        (lambda: web.Response(status=307, headers={"Location": "/elsewhere"}), "redirects"),
    ],
)
async def test_what_is_no_model_server_is_a_wrong_address(small, scripted, answer, told):
    scripted.answers = [answer()]
    with pytest.raises(AddressError, match=told):
        await chat(small)
    assert "/elsewhere" not in [request.path for request in scripted.requests]


@only_compatible
@pytest.mark.parametrize(
    ("entry", "context"),
    [
        ({}, 8192),
        ({"max_model_len": 4096}, 4096),
        ({"meta": {"n_ctx": 512}}, 2048),
        ({"max_model_len": 10**5}, 8192),
    ],
)
async def test_prompts_shrink_to_the_servers_context(small, scripted, entry, context):
    scripted.models["small"] = entry
    await small.served["fast"].server.faults(["small"])
    assert small.context_tokens == context


@only_compatible
@pytest.mark.parametrize(
    ("able", "is_blind"), [(["completion"], True), (["completion", "multimodal"], False)]
)
async def test_a_llama_server_with_one_model_answers_to_any_name(small, scripted, able, is_blind):
    scripted.models = {"file.gguf": {"owned_by": "llamacpp"}}
    scripted.beside_models = {"models": [{"capabilities": able}]}
    server = small.served["fast"].server
    assert (await server.faults(["small"]), (await server.facts("small")).is_blind) == ([], is_blind)


async def test_a_model_that_takes_no_tools_is_timed_without_them(small, scripted):
    scripted.answers = [error("small does not support tools", 400), ["Hi"]]
    timing = await OnTrial(small.served["fast"].server, "small", 2048).timed(HELLO, TOOLS)
    assert (timing.first_token_seconds > 0, ["tools" in body for body in scripted.posted]) == (
        True,
        [True, False],
    )
