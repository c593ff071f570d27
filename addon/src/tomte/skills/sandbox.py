"""Run a skill's code in pydantic-monty. Each call gets a new worker process, so none idles between calls."""

import asyncio
import json
from typing import TYPE_CHECKING, Any

from tomte.errors import NotAllowedError, TomteError
from tomte.skills.bounded_json import as_json
from tomte.skills.ports import Program, SkillError
from tomte.skills.skill import CODE

if TYPE_CHECKING:
    from pydantic_monty import AsyncMontySession, ExternalResult

MODULE = "tomte"
CPU_SECONDS = 2.0
WALL_SECONDS = 30.0  # with the time spent waiting for HTTP
MEMORY_BYTES = 64 * 2**20
MAX_HOST_CALLS = 1000
MAX_RESULT_CHARS = 16_000
MAX_PRINTED_BYTES = 64_000
MAX_ERROR_CHARS = 300


async def execute(program: Program) -> Any:
    import pydantic_monty as monty

    # Only the names count: `_drive` answers the calls, so the skill's code needs no `await`.
    module = monty.ExternalModule({**program.host, **program.constants})
    try:
        async with (
            asyncio.timeout(WALL_SECONDS),
            monty.AsyncMonty(
                min_processes=0, max_processes=1, request_timeout=WALL_SECONDS, execution_clock="cpu"
            ) as pool,
            pool.checkout(
                script_name=CODE,
                limits={
                    "max_feed_duration_secs": CPU_SECONDS,
                    "max_memory": MEMORY_BYTES,
                    "max_suspensions": MAX_HOST_CALLS,
                },
                os_policy={"datetime": program.now, "sleep": "zero"},
                external_modules={MODULE: module},
            ) as session,
        ):
            result = await _drive(session, program)
        return json.loads(as_json(result, MAX_RESULT_CHARS, "its result"))
    except TimeoutError:
        cause = f"it took more than {WALL_SECONDS:g} s"
    except (monty.MontyRuntimeError, monty.MontySyntaxError) as error:
        lines = [frame.line for frame in error.traceback() if frame.line <= program.code.count("\n") + 1]
        cause = (f"{CODE}, line {lines[-1]}: " if lines else "") + error.display("type-msg")
    except (monty.MontyError, TomteError, OSError, RuntimeError, TypeError, ValueError) as error:
        cause = str(error)
    raise SkillError.plain(f"{program.function} failed: {cause[:MAX_ERROR_CHARS]}")


async def _drive(session: "AsyncMontySession", program: Program) -> Any:
    import pydantic_monty as monty

    step = await session.feed_start(
        f"{program.code}\n{program.function}(**_arguments)",
        inputs={"_arguments": program.arguments},
        print_callback=monty.CollectString(max_bytes=MAX_PRINTED_BYTES),  # never read: it may be private
    )
    while not isinstance(step, monty.MontyComplete):
        if isinstance(step, monty.AsyncFunctionSnapshot) and not step.is_os_function:
            step = await step.resume(await _answer(program, step.function_name, step.args, step.kwargs))
        else:
            step = await step.resume_auto()  # nothing is mounted, so files and the environment are refused
    return step.output


async def _answer(
    program: Program, name: str, arguments: tuple[Any, ...], keywords: dict[str, Any]
) -> "ExternalResult":
    module, _, function = name.partition(".")
    if module != MODULE or function not in program.host:
        return {"exception": NameError(f"name {name[:64]!r} is not defined")}
    try:
        call = program.host[function](*arguments, **keywords)
    except TypeError:
        return {"exception": TypeError(f"wrong arguments for {name}")}
    try:
        return {"return_value": await call}
    except NotAllowedError as error:
        return {"exception": PermissionError(str(error))}
    except SkillError as error:
        return {"exception": OSError(str(error))}
    except TomteError as error:
        return {"exception": ValueError(str(error))}
