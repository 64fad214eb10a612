import asyncio
import random

from sqlalchemy import select

from core.identity import Identity
from state.database import State
from state.tables.actions import tickets
from tests.support.child import child_of, with_tools

MAYA = Identity(who="employee")


def test_a_write_confirmed_across_a_killed_server_is_stored_once(demo):
    delays = random.Random(7)

    async def confirm_while_killing(tools):
        for number in range(4):
            action = (await tools.call("open_ticket", {"subject": f"Ticket {number}"}, MAYA)).action
            child = child_of(demo)
            confirming = asyncio.create_task(tools.call("confirm_action", {"action_id": action.id}, MAYA))
            await asyncio.sleep(delays.uniform(0, 0.004 * number))
            child.kill()
            assert (await confirming).status == "answered"
            assert "already done" in (await tools.call("confirm_action", {"action_id": action.id}, MAYA)).summary

    with_tools(demo, confirm_while_killing)

    with State(demo.state_location).read() as connection:
        assert connection.execute(select(tickets.c.subject)).scalars().all() == [f"Ticket {n}" for n in range(4)]
