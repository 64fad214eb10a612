"""From proposals to verdicts, for a company in two countries."""

import json

import pytest

from core.datafile import load_yaml
from tests.support.company import hrdesk
from tests.support.model_servers import ModelServer, Say

UK, US, EVERYONE = "United Kingdom", "United States", "Everyone"
NEXT_WEEK = {"start": "2027-03-09", "end": "2027-03-10"}
BY_HAND = """# Ours
format: 1
calendars:
  toronto: {country: CA, subdivision: ON, offices: [Toronto]}  # opens in May
time_off:
  # agreed with Legal
  notice:
    days: 14  # a fortnight
    clause: UK#2
    quote: at least two weeks in advance
"""


def notice(answer):
    (line,) = [line for line in answer.summary.splitlines() if line.startswith("- ") and "Notice" in line]
    return line


def test_nothing_decides_until_it_is_saved_and_then_each_country_has_its_own(desk):
    cards = desk.cards()
    accepted = [card["draft"] | {"decision": "accept"} for card in cards.values()]
    assert desk("try_rules", person="Tom", drafts=accepted, **NEXT_WEEK).verdict == "not_allowed"
    assert desk("check_time_off", person="Tom", **NEXT_WEEK).verdict is None
    assert not desk.rules.exists()

    assert desk.save(*cards.values()).status == "answered"
    assert "14 needed" in notice(desk("check_time_off", person="Tom", **NEXT_WEEK))
    assert "Notice: met" in notice(desk("check_time_off", person="Rosa", **NEXT_WEEK))
    for person, kind, days in [("Tom", None, 26), ("Rosa", None, 14), ("Tom", "sick", 9), ("Rosa", "volunteer", 2)]:
        assert f"{days} days" in desk("get_time_off_allowance", person=person, kind=kind).summary
    assert desk("check_expense", person="Tom", category="hotel", amount=150).verdict == "not_allowed"
    assert desk("check_expense", person="Rosa", category="hotel", amount=150).verdict == "allowed"
    assert desk.cards() == {}


def test_a_restricted_document_gives_no_rule_and_reaches_no_model(desk):
    assert "77" not in json.dumps([card["fields"] for card in desk.cards().values()])
    assert "Directors" not in desk("list_rule_passages").model_dump_json()
    typed = desk.save(desk.cards()[UK, "time_off.allowance"], days="77", quote="Directors get 77 days")
    assert "No clause that everyone may read" in typed.summary


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"days": "30"}, "“Days” is 30, but the quoted words do not say so."),
        ({"days": "5-7"}, "“Days” must be a number"),
        ({"days": ""}, "Give exactly one of “Days”"),
        ({"quote": ""}, "Copy the policy’s own words"),
    ],
)
def test_a_wrong_edit_is_named_and_nothing_is_saved(desk, typed, said):
    cards = desk.cards()
    assert said in desk.save(cards[UK, "time_off.notice"], **typed).summary
    assert not desk.rules.exists()


def test_a_rejected_proposal_stays_away_until_it_is_asked_for(desk):
    desk.save(desk.cards()[UK, "time_off.notice"], decision="reject")
    assert (UK, "time_off.notice") not in desk.cards()
    assert (UK, "time_off.notice") in desk.cards(with_rejected=True)


def test_saving_keeps_a_written_file_and_a_country_falls_back_on_the_rule_for_everyone(desk):
    desk.rules.write_text(BY_HAND, encoding="utf-8")
    cards = desk.cards()
    desk.save(
        *(cards[US, f"time_off.{name}"] for name in ("allowance", "accrual", "notice")),
        cards[US, "calendars.united_states"],
    )
    assert desk.rules.read_text(encoding="utf-8").startswith(BY_HAND)
    assert "Notice: met" in notice(desk("check_time_off", person="Rosa", **NEXT_WEEK))

    desk.save(desk.cards("list_rules")[US, "time_off.notice"], decision="remove")
    assert "14 needed" in notice(desk("check_time_off", person="Rosa", **NEXT_WEEK))

    shown = desk.cards("list_rules")[EVERYONE, "time_off.notice"]
    desk.save(shown, waived_by="your manager")
    assert load_yaml(desk.rules)["regions"]["united_states"]["time_off"]["notice"]["waived_by"] == "your manager"
    assert "has just been changed" in desk.save(shown, waived_by="nobody").summary
    assert all(words in desk.rules.read_text(encoding="utf-8") for words in ("# a fortnight", "# agreed with Legal"))


def test_a_deadline_for_everyone_holds_in_each_currency(desk):
    desk.reword("all.md", "## 2.", "## 3. Claims\nSubmit expenses within 30 days.\n\n## 2.")
    desk.save(*desk.cards().values())
    regions = load_yaml(desk.rules)["regions"].values()
    assert [(each["expenses"]["currency"], each["expenses"]["deadline"]["days"]) for each in regions] == [
        ("GBP", 30),
        ("USD", 30),
    ]


def test_an_added_sentence_asks_for_a_review_and_a_changed_figure_is_proposed_anew(desk, root):
    desk.save(*desk.cards().values())
    desk.reword("uk.md", "in advance.", "in advance. A single day needs no notice.")
    waiting = desk.cards("list_rules")[UK, "time_off.notice"]
    assert waiting["added"] == ["A single day needs no notice."]
    assert "A single day needs no notice" in desk("check_time_off", person="Tom", **NEXT_WEEK).summary
    checked = hrdesk("rules", "check", "--workspace", root)
    assert (checked.code, "needs a review: UK#2" in checked.out) == (1, True)
    desk.save(waiting)
    assert "reviewed" not in desk("check_time_off", person="Tom", **NEXT_WEEK).summary

    desk.reword("uk.md", "no notice.", "no notice. Nor do two.")
    assert "time_off.notice" in hrdesk("rules", "reviewed", "--workspace", root).out
    assert hrdesk("rules", "check", "--workspace", root).code == 0

    desk.reword("uk.md", "two weeks", "three weeks")
    assert desk("check_time_off", person="Tom", **NEXT_WEEK).verdict is None
    desk.save(desk.cards()[UK, "time_off.notice"])
    assert load_yaml(desk.rules)["regions"]["united_kingdom"]["time_off"]["notice"]["days"] == 21


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("days: 14", "days: lots", "Line 8, time_off.notice.days: it must be a whole number"),
        ("days: 14", "dayz: 14", "Line 8, time_off.notice.dayz: there is no such field here (did you mean `days`?)"),
        ("    clause: UK#2\n", "", "Line 7, time_off.notice: name its `clause`"),
        ("calendars:", "time_off:", "`time_off` is written twice, on lines 3 and 5"),
        ("    clause", "   clause", "not valid YAML at line 7 or 9"),
    ],
)
def test_a_mistake_in_the_file_is_given_with_its_line_and_is_not_saved_over(desk, root, old, new, said):
    card = desk.cards()[EVERYONE, "benefits.medical.eligible"]
    desk.rules.write_text(broken := BY_HAND.replace(old, new), encoding="utf-8")
    assert said in hrdesk("rules", "check", "--workspace", root).err
    listed = desk("list_rules")
    assert said in (listed.data.get("mistake") or listed.summary).replace("\\", "")
    assert desk.save(card).status != "answered"
    assert desk.rules.read_text(encoding="utf-8") == broken


def test_the_command_lists_and_saves_and_keeps_only_what_the_policy_bears_out_of_a_model(root, monkeypatch):
    rule = {"clause": "UK#3", "rule": "leave_kinds.illness.allowance", "label": "Illness", "days": 9}
    said = [rule | {"quote": "9 days of paid sick leave"}, rule | {"days": 90, "quote": "9 days"}, {"rule": 3}]
    server = ModelServer("openai").play(Say("```json\n" + "\n".join(map(json.dumps, said))), Say("none"))
    try:
        for name, value in (server.environment | {"HRDESK_MODELS": server.name}).items():
            monkeypatch.setenv(name, value)
        listed = hrdesk("rules", "propose", "--workspace", root)
    finally:
        server.close()
    assert "It added 1; the policy’s words did not bear out 2." in listed.err
    assert "Illness (United Kingdom), allowance" in listed.out
    assert not (root / "rules.yaml").exists()

    assert "No proposal has the id x" in hrdesk("rules", "propose", "--accept", "x", "--workspace", root).err
    assert hrdesk("rules", "propose", "--accept", "all", "--workspace", root).code == 0
    assert "Illness" not in (root / "rules.yaml").read_text(encoding="utf-8")
    assert hrdesk("rules", "check", "--workspace", root).code == 0


def test_hours_by_pay_period_wait_for_a_payday_and_an_allowance_goes_with_its_schedule(desk):
    tiers = "Vacation grows:\n\n- Under 3 years: 4 hours per pay period\n- 3+ years: 6 hours per pay period\n\n"
    desk.reword("us.md", "Employees receive 14 days of vacation per year. ", tiers)
    cards = desk.cards(accept_all=True)
    waiting = [key for key, card in cards.items() if card["draft"]["decision"] == "later"]
    assert waiting == [(US, "time_off.allowance"), (US, "time_off.accrual")]
    cards[US, "time_off.accrual"]["draft"]["fields"]["payday"] = "2027-01-08"
    assert desk.save(*cards.values()).status == "answered"
    assert "156 hours" in desk("get_time_off_allowance", person="Rosa").summary

    assert desk.save(desk.cards("list_rules")[US, "time_off.allowance"], decision="remove").status == "answered"
    assert load_yaml(desk.rules)["regions"]["united_states"]["time_off"].keys() == {"unit", "notice"}
