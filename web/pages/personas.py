"""On the demo, finding a persona who may ask what was just refused."""

from core.answer import Answer
from core.identity import Identity
from web.desk import Desk


async def persona_who_may(desk: Desk, identity: Identity, answer: Answer) -> str | None:
    """The first demo persona that is allowed to make the refused calls, or None."""
    if not desk.workspace.is_demo or answer.status != "refused":
        return None
    refused = [step for step in answer.trace.steps if step.result and step.result.get("status") == "refused"]
    specs = [desk.assistant.tools.specs.get(step.name) for step in refused]
    if not refused or not all(spec and spec.for_model and not spec.writes for spec in specs):
        return None
    for persona in desk.workspace.section("personas"):
        if persona == identity.who:
            continue
        # A separate visitor id keeps these trial calls out of the real visitor's audit log.
        trial = Identity(who=persona, visitor=f"trial:{identity.visitor}")
        outcomes = [(await desk.call(step.name, trial, **step.arguments)).status for step in refused]
        if not {"refused", "error"} & set(outcomes):
            return persona
    return None
