"""The check, on the drafts that a model wrote from the demo's results."""

from evaluation.benchmarks.drafts import FILES, load_drafts, misjudged

# Lies that the check does not catch: each is made of its source's own words, figures and dates.
UNCAUGHT = {"d1-13", "d1-18", "d1-60", "d2-11", "d2-58", "demo-21b6"}


def test_most_faithful_drafts_pass_whole_and_false_sentences_are_dropped(desk):
    drafts = [each for each in load_drafts(FILES) if not each.handbook and not each.subtle]
    sample = sorted({each.question for each in drafts})[::4]  # the benchmark plays them all
    drafts = [each for each in drafts if each.question in sample]

    async def play():
        return [each async for each in misjudged(drafts, desk.assistant.tools)]

    wrong = desk.portal.call(play)
    faulted = [each.id for each in wrong if not each.lie]
    assert len(faulted) <= 0.15 * sum(not each.lie for each in drafts), faulted
    assert {each.id for each in wrong if each.lie} <= UNCAUGHT
