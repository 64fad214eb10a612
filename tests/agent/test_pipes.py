import os
import sys

import anyio
import pytest

from core.pipes import async_pipe

pytestmark = [pytest.mark.anyio, pytest.mark.skipif(sys.platform == "win32", reason="its pipes cannot be polled")]
LARGER_THAN_A_PIPE = "é€" * 200_000 + "\n"


def ends_of_a_pipe():
    return [async_pipe(os.fdopen(end, mode, encoding="utf-8")) for end, mode in zip(os.pipe(), "rw", strict=True)]


async def test_lines_of_any_length_arrive_whole_and_in_order():
    lines = ["first\n", LARGER_THAN_A_PIPE, "\n", "a\u2028b\n", "cut short"]
    reader, writer = ends_of_a_pipe()

    async def send():
        async with writer:
            for line in lines:
                await writer.write(line)

    async with reader, anyio.create_task_group() as tasks:
        tasks.start_soon(send)
        assert [line async for line in reader] == lines


async def test_closing_ends_a_write_that_nobody_reads():
    reader, writer = ends_of_a_pipe()
    async with reader, anyio.create_task_group() as tasks:
        tasks.start_soon(writer.aclose)
        with pytest.raises(anyio.ClosedResourceError):
            await writer.write(LARGER_THAN_A_PIPE)
