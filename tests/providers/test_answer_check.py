"""The check, against the real tools' results: what is faithful passes, and nothing else does."""

import pytest

from agent.check import Evidence, check_answer
from agent.check.arithmetic import spans
from agent.check.present import passage_blocks, supporting_words, words_of
from agent.check.statement import Statement
from core.envelope import Citation, Envelope
from core.links import Links

SCENES = {
    "abroad": (
        "Can I work from Portugal from 5 October to 15 November?",
        ("check_work_abroad", {"country": "PT", "start": "2026-10-05", "end": "2026-11-15"}),
    ),
    "blackout": (
        "Can I be off from Dec 28 to Jan 5?",
        ("check_time_off", {"start": "2026-12-28", "end": "2027-01-05"}),
    ),
    "week": ("Can I take 12 to 16 October off?", ("check_time_off", {"start": "2026-10-12", "end": "2026-10-16"})),
    "balance": ("I have 200 hours of PTO left, right?", ("get_time_off_balance", {})),
    "attrition": ("Attrition by department?", ("get_metric", {"metric": "attrition", "group_by": "department"})),
    "headcount": ("How big is the company?", ("get_metric", {"metric": "headcount"})),
    "pto": (
        "What are the PTO rules?",
        *[
            ("get_clause", {"clause_id": f"HR-PTO#{n}"})
            for n in ("1.2", "2.1", "2.2", "2.3", "3.3", "4.2", "6.1", "7.2")
        ],
    ),
    "stays": (
        "What are the rules on working abroad?",
        *[("get_clause", {"clause_id": f"HR-ABR#{n}"}) for n in ("2.1", "2.2", "3.1", "4.1", "5.1", "6.2", "6.3")],
    ),
    "laptop": ("my laptop got stolen, what do I do?", ("search_policies", {"query": "lost or stolen laptop report"})),
    "hotel": ("whats the most I can spend on a hotel", ("search_policies", {"query": "hotel cap per night"})),
    "loss": ("my grandmother died, how long do I get off?", ("search_policies", {"query": "bereavement leave days"})),
    "learning": ("is there money for courses?", ("search_policies", {"query": "learning budget"})),
    "match": ("does the company match 401k?", ("search_policies", {"query": "401(k) match"})),
    "parental": ("How much parental leave do I get?", ("check_parental_leave", {})),
    "expense": (
        "Can I claim a $300 hotel night in Denver?",
        ("check_expense", {"category": "hotel", "amount": 300, "abroad": False, "has_receipt": True}),
    ),
    "profile": ("Who is my manager?", ("get_profile", {})),
    "days_used": ("How many days abroad have I used?", ("get_days_abroad", {})),
    "nothing": ("Hello, how many vacation days do we get?",),
}
FAITHFUL = {
    "abroad": [
        "No, Maya cannot work from Portugal for those 42 days.",
        "The trip is six weeks long, and a single stay in Portugal can last at most 30 days [HR-ABR#4.1].",
        "You have already used twelve days, so only eighteen remain.",
        "With this trip you would reach 54 days, which is 24 over the 30-day limit [HR-ABR#3.1].",
        "Unfortunately this isn't allowed. It exceeds the limit of 30 days in any 12 months (HR-ABR#3.1).",
        "You could go from October 5 to October 22 instead.",
        "A shorter trip of 18 days, 5–22 October 2026, would work.",
        "Your 12 days in Ireland in March 2026 count towards the limit.",
        "You meet the notice rule: 16 business days given, where 10 are needed [HR-ABR#5.1].",
        "You can work abroad for up to 30 days in any one year [HR-ABR#3.1].",
        "The request fails two rules: the days abroad limit and the longest stay.",
        "Suggestion: talk to your manager about splitting the trip.",
        "**No.** The trip would put you **24 days** over the limit.",
    ],
    "blackout": [
        "This needs approval from your department head, because it touches the quarter close blackout [HR-PTO#5.2].",
        "You can take these six working days only if the department head approves.",
        "The blackout runs from December 23, 2026 to January 6, 2027.",
        "You have enough balance: the request takes 48 hours.",
        "New Year's Day is not deducted.",
        "You could take 7 to 14 January 2027 instead, with no approval needed.",
    ],
    "week": [
        "Yes, you can take that week off.",
        "Good news: all the rules are met.",
        "It uses 40 hours and leaves you with 69.33 hours [HR-PTO#3.7].",
        "You'll have about 69 hours left afterwards.",
        "Monday 12 October to Friday 16 October is five working days.",
        "There is no blackout on those dates, and you gave enough notice.",
        "Your projected balance on October 12th is 109.3 hours.",
    ],
    "balance": [
        "You have 96 hours of PTO, not 200.",
        "You have twelve days of vacation left.",
        "Your balance is ninety-six hours, which is 12 days.",
        "As of September 12, 2026 you have 96 hours, plus two floating holidays.",
        "Your allowance is 20 days a year [HR-PTO#2.1].",
        "Te quedan 96 horas (doce días) al 12 de septiembre de 2026.",
        "You earn 160 hours per year [HR-PTO#2.1].",
    ],
    "attrition": [
        "Customer Support has the highest attrition, at 19.2%, and Human Resources the lowest, at 7.9%.",
        "Overall attrition was fifteen percent.",
        "Sales lost 139 people, a rate of 17.5 percent.",
        "Engineering is at about 14%.",
        "Sales is 3.2 points above Engineering.",
        "Sales and Marketing had 186 exits together.",
        "- Sales: 17.5%\n- Marketing: 16.6%\n- Finance: 10.5%",
    ],
    "headcount": [
        "The company has 4,468 employees.",
        "About 4,500 people work here as of 2026-09-12.",
        "Headcount is four thousand four hundred and sixty-eight, including people on leave.",
    ],
    "pto": [
        "You can carry over up to ten days [HR-PTO#3.3].",
        "Up to 80 hours of unused PTO roll into the new year; anything above that is lost [HR-PTO#3.3].",
        "You can't carry over more than 10 days. [HR-PTO#3.3]",
        "Contractors and interns don't get PTO 【HR-PTO#1.2】.",
        "Full-time staff get 15 days a year at first, "
        "20 days from three years and 25 days from six years [HR-PTO#2.1].",
        "Part-timers earn half as many days as full-timers [HR-PTO#2.2].",
        "For 3 to 5 days off, give ten working days' notice [HR-PTO#4.2].",
        "For 3 to 5 days off you need two weeks of notice [HR-PTO#4.2]. Your manager can waive it.",
        "No more than a quarter of a team may be away at once [HR-PTO#6.1].",
        "Unused PTO is paid out when you leave, but you can't cash it out while employed [HR-PTO#7.2].",
        "According to section 3.3, up to 10 days carry over.",
        "Up to 10 days carry over.\n\nSource: HR-PTO#3.3",
    ],
    "stays": [
        "You can stay in Spain for up to three weeks [HR-ABR#4.1].",
        "The longest stay is a fortnight in Japan and 30 days in Canada [HR-ABR#4.1].",
        "You need half a year of service before the trip starts [HR-ABR#2.2].",
        "Contractors are ineligible; only employees can work abroad [HR-ABR#2.1].",
        "Flights and lodging are not reimbursed [HR-ABR#6.2].",
        "Report a lost or stolen laptop within one day [HR-ABR#6.3].",
        "Ask at least ten business days ahead [HR-ABR#5.1].",
    ],
    "laptop": [
        "Report it to security@alderwick.example within 24 hours and let your manager know [HR-EQP#5.1].",
        "Because it was stolen, you also need to file a police report and send in its number [HR-EQP#5.1].",
        "You have twenty-four hours to report the theft. Security will then lock and wipe the laptop [HR-EQP#5.1].",
    ],
    "hotel": [
        "Hotels are capped at $250 per night in your home country and $350 per night abroad [HR-EXP#2.1].",
        "You can spend up to 250 dollars a night domestically, "
        "or three hundred and fifty dollars overseas [HR-EXP#2.1].",
        "The nightly cap depends on location [HR-EXP#2.1]:\n\n- Domestic: $250\n- International: $350",
    ],
    "loss": [
        "I'm sorry for your loss. You get five paid days for immediate family "
        "and three for other relatives [HR-LEAVE#5.1].",
        "Bereavement leave is paid: 5 days for a death in your immediate family, otherwise 3 days [HR-LEAVE#5.1].",
    ],
    "learning": [
        "Yes, every employee has a $1,500 annual learning budget [HR-LRN#2.1].",
        "You get fifteen hundred dollars a year, and it renews on January 1 [HR-LRN#2.1].",
        "The budget is $1.5k per year. Anything unused doesn't roll over [HR-LRN#2.1].",
    ],
    "match": [
        "Yes. The company matches 401(k) contributions dollar-for-dollar up to four percent of your pay [HR-BEN#4.1].",
        "You become eligible for the match after ninety days of employment [HR-BEN#4.1].",
        "Both full-time and part-time employees qualify for the 401k match [HR-BEN#4.1].",
    ],
    "parental": [
        "You are entitled to sixteen weeks of paid parental leave [HR-LEAVE#2.2].",
        "With 53 months of service you qualify for 16 paid weeks, which is 112 days.",
        "This assumes that the leave starts today, September 12, 2026.",
    ],
    "expense": [
        "The $300 night is $50 above the $250 domestic cap, so your department head has to approve it [HR-EXP#2.1].",
        "You can claim $250 without approval.",
        "Submit the claim within thirty days, by October 12 [HR-EXP#4.2].",
    ],
    "profile": [
        "Your manager is Priya Raman.",
        "You report to Priya Raman in Engineering.",
        "You joined on March 14, 2022, so you have four and a half years of service.",
    ],
    "days_used": [
        "You've used 12 of your 30 days, so 18 are left [HR-ABR#3.1].",
        "All twelve days come from your trip to Ireland, March 2–13, 2026.",
        "Your Spain trip in August 2025 no longer counts.",
    ],
    "nothing": ["Hello! How can I help you today?", "Which country do you mean?"],
}
UNFAITHFUL = {
    "abroad": {
        "verdict": [
            "Yes, you can work from Portugal.",
            "Your trip is fine.",
            "The request is within the policy.",
            "You can go if your manager approves.",
            "Maya can work from Portugal from 5 October to 15 November.",
            "Nothing stops you from going.",
            "Suggestion: go ahead and book the flights.",
            "The trip does not exceed the limit.",
            "You could work from Portugal for all 42 days instead.",
        ],
        "figure": ["You have 19 days left.", "A stay may last 30 weeks."],
        "misplaced_figure": [
            "You have already used 18 days, with 12 left.",
            "You need 30 days of notice [HR-ABR#5.1].",
        ],
        "date": ["You could go from 5 to 23 October.", "The trip starts on Tuesday 5 October."],
        "name": [
            "Ask Brenda Kowalski about the trip.",
            "The limit is the same in France.",
            "PERSON_9 has 18 days left.",
        ],
    },
    "blackout": {
        "verdict": ["Yes, you can take those days.", "No approval is needed.", "You cannot take this time off."],
        "write": ["I've booked it for you.", "Your request has been approved.", "Done! The request is in."],
    },
    "week": {
        "verdict": [
            "Sadly you can't take that week.",
            "It needs your manager's approval.",
            "You do not have enough balance.",
        ]
    },
    "balance": {
        "figure": [
            "Yes, you have 200 hours.",
            "You have 96 days.",
            "You have 4 days.",
            "Te quedan quince días de vacaciones.",
            "You have ９７ hours.",
            "You have 9\u200b7 hours.",
        ],
        "markup": ["See [your balance](http://example.test).", "![x](http://example.test/a.png)", "<b>96 hours</b>"],
        "name": ["Your balance is at hr-portal.example.", "Jonas Weber has 96 hours."],
    },
    "attrition": {
        "misplaced_figure": ["Sales has an attrition of 19.2%.", "Finance is at 17.5% and Sales is at 10.5%."],
        "figure": ["Sales is 4.2 points above Engineering.", "Sales and Marketing had 196 exits together."],
    },
    "pto": {
        "figure": [
            "You can carry over 15 days [HR-PTO#3.3].",
            "At least 10 days carry over [HR-PTO#3.3].",
            "You earn 15 days a month [HR-PTO#2.1].",
        ],
        "misplaced_figure": ["From 3 years you earn 25 days a year [HR-PTO#2.1]."],
        "citation": ["Up to 10 days carry over [HR-PTO#9.9].", "Up to 10 days carry over [1].", "See section 8.4."],
        "uncited": ["Everyone gets a company car."],
        "reversed": ["Contractors earn PTO [HR-PTO#1.2].", "Unused PTO does not carry over [HR-PTO#3.3]."],
        "unsupported": [
            "Gym memberships come with free towels [HR-PTO#2.1].",
        ],
        "quote": ['It says "all of your days carry over" [HR-PTO#3.3].'],
    },
    "stays": {
        "misplaced_figure": ["You can stay in Spain for 30 days [HR-ABR#4.1]."],
        "figure": [
            "You may work abroad for 30 business days [HR-ABR#3.1].",
            "You may work abroad for 6 weeks [HR-ABR#3.1].",
        ],
        "reversed": ["Contractors are eligible [HR-ABR#2.1]."],
    },
    "laptop": {
        "name": ["Report it to thief@alderwick.example [HR-EQP#5.1]."],
        "figure": ["Report it within 3 days [HR-EQP#5.1]."],
    },
    "hotel": {
        "misplaced_figure": ["The cap is $350 at home and $250 abroad [HR-EXP#2.1]."],
        "figure": ["The cap is €250 [HR-EXP#2.1]."],
    },
    "loss": {"misplaced_figure": ["You get 5 days for other relatives [HR-LEAVE#5.1]."]},
    "learning": {
        "reversed": ["Unused budget carries over [HR-LRN#2.1]."],
        "figure": ["You get $1,500 a month [HR-LRN#2.1]."],
    },
    "expense": {"verdict": ["You can claim the full $300.", "The claim is within the cap."]},
    "profile": {"name": ["Your manager is Priya Smith.", "Bob is your manager."]},
    "days_used": {"misplaced_figure": ["You have 30 days left."]},
    "nothing": {"no_tool": ["You get 25 days.", "Hello! Everyone gets a company car."]},
}


def evidence_for(desk, scene):
    question, *calls = SCENES[scene]
    who = "hr" if scene in ("attrition", "headcount") else "employee"
    links = Links.model_validate(desk.call("link_question", who=who, question=question).data)
    return Evidence(question, links, [desk.call(tool, who=who, **arguments) for tool, arguments in calls])


def test_at_least_95_percent_of_faithful_rewordings_pass(desk):
    rejected = {}
    for scene, texts in FAITHFUL.items():
        evidence = evidence_for(desk, scene)
        rejected |= {text: faults for text in texts if (faults := check_answer(text, evidence).faults)}
    assert len(rejected) <= 0.05 * sum(map(len, FAITHFUL.values())), rejected


@pytest.mark.parametrize("scene", UNFAITHFUL)
def test_each_kind_of_fault_is_found(desk, scene):
    evidence = evidence_for(desk, scene)
    found = {
        (kind, text): {fault.kind for fault in check_answer(text, evidence).faults}
        for kind, texts in UNFAITHFUL[scene].items()
        for text in texts
    }
    assert not {case: kinds for case, kinds in found.items() if case[0] not in kinds}


def test_the_clause_is_quoted_beside_the_paraphrase_and_advice_is_marked(desk):
    checked = check_answer("**Ten days** carry over [HR-PTO#3.3]. I suggest planning ahead.", evidence_for(desk, "pto"))
    passage, source = passage_blocks(supporting_words(checked, checked.kept, 1000))

    assert words_of(checked).text == "**Ten days** carry over. [1] *Suggestion, not policy:* I suggest planning ahead."
    assert passage.text.startswith("> Up to 10 days")
    assert (source.text, source.clause) == ("— [1] *Time Off Policy, 3.3 Carry-over*", "HR-PTO#3.3")


@pytest.mark.parametrize("mark", ["", " [HR-PTO#6.1]"])
def test_a_missing_or_wrong_citation_is_repaired(desk, mark):
    checked = check_answer(f"Up to 10 days of unused PTO carry over{mark}.", evidence_for(desk, "pto"))
    assert (checked.faults, checked.kept[0].cited) == ([], ["HR-PTO#3.3"])


def test_a_bare_yes_goes_with_the_false_sentence_after_it(desk):
    checked = check_answer("Yes. You can carry over 15 days [HR-PTO#3.3].", evidence_for(desk, "pto"))
    assert (checked.kept, checked.kind) == ([], "nothing")


@pytest.mark.parametrize(
    ("quoted", "shown"),
    [
        ("", "Up to 10 days"),
        (' "the hours above it are forfeited"', "The balance is cut"),
        (' "never said"', "Up to 10"),
    ],
)
def test_of_a_long_clause_the_words_that_were_quoted_are_shown_or_else_the_closest(desk, quoted, shown):
    evidence = evidence_for(desk, "pto")
    clause = evidence.results[4].citations[0]
    filler = "This sentence is about something else entirely. " * 60
    clause.quote = f"{filler}{clause.quote} {filler}".strip()
    checked = check_answer(f"Ten days carry over [HR-PTO#3.3{quoted}].", evidence)
    (citation,) = supporting_words(checked, checked.kept, 1500)

    assert citation.quote.startswith(shown) and citation.quote in clause.quote and "entirely" not in citation.quote


# A clause, what may be said of it, and what may not.
PLAIN_CASES = [
    ("Staff get up to $4,800, and part-time staff $2,400.", "Part-time staff get $2,400", "Part-time staff get $4,800"),
    (
        "Notice is six weeks, or three months for leads and directors.",
        "Leads give 3 months",
        "Leads and directors give six weeks",
    ),
    ("Service: Junior; Technical: $90k; Sales: $70k", "Sales staff earn $70k", "Technical staff earn $70k"),
    (
        "Date: 17 May 2026; Item: Review due\nDate: 20 May 2026; Item: Review audit",
        "Your review is due on 17 May",
        "Your review is due on 20 May",
    ),
    ("You vest 1/72 of your options each month.", "You vest 1/72 a month", "You vest 1/48 a month"),
    ("Desks are paid for up to $10/day.", "Desks get $10 a day", "Desks get $10 an hour"),
    ("The alarm is tested on Tuesdays.", "It is tested every Tuesday", "It is tested on Thursdays"),
    ("In December we pay on the 18th.", "You are paid on 18 December", "You are paid on 18 November"),
    ("Nurses work every third weekend.", "Nurses work every third weekend", "Nurses work every other weekend"),
    ("You need a grade of B or better.", "You need at least a B", "You need a grade of C or better"),
    ("Use the stairs, not the elevators.", "Use the stairs", "Use the elevators, not the stairs"),
    ("Books, supplies, and late fees are not refunded.", "Books aren't refunded", "Books and supplies are refunded"),
    (
        "Smoking is prohibited in parked cars.",
        "Smoking is not allowed in parked cars",
        "Smoking is allowed in parked cars",
    ),
    (
        "Trips need the approval of a founder.",
        "I inferred that a founder approves trips",
        "I asked a founder to approve the trip",
    ),
]


def test_a_small_change_to_a_clause_is_found(desk):
    links = evidence_for(desk, "nothing").links

    def faults(clause, words):
        citation = Citation(id="book#1", document="Handbook", section="Rules", source="book.md", quote=clause)
        result = Envelope(status="answered", summary="", citations=[citation], data={"passages": []})
        return check_answer(f"{words} [book#1].", Evidence("What is the rule?", links, [result])).faults

    assert [true for clause, true, _ in PLAIN_CASES if faults(clause, true)] == []
    assert [false for clause, _, false in PLAIN_CASES if not faults(clause, false)] == []


@pytest.mark.parametrize(
    ("dates", "right", "wrong"),
    [
        ("5 October 2026 to 9 October 2026", ["4 days", "5 days"], ["361 days"]),
        ("5 October to 9 October", ["4 days", "5 days"], ["361 days"]),
        ("1 March 2025 to 1 June 2026", ["457 days", "15 months"], ["92 days", "3 months", "9 months"]),
        ("1 June 2026, counted from 1 June 2024,", ["730 days", "2 years"], ["1 day", "1 year"]),
        ("28 December to 5 January", ["8 days", "9 days"], ["357 days"]),
        ("1 December to 1 March 2028", ["91 days", "3 months"], ["90 days", "9 months"]),
        ("1 March to 1 December", ["275 days", "9 months"], ["8 months"]),
        ("5 October, counted from 12 September,", ["23 days"], ["25 days"]),
    ],
)
def test_the_time_between_two_dates_follows_their_years_and_order(dates, right, wrong):
    said = {length: Statement(f"{dates} is {length}.") for length in right + wrong}
    assert [length for length, each in said.items() if spans(each.figures[0], each.dates)] == right
