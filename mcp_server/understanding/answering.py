"""From the likeliest intents of a question to its calls, a reply, or a question back."""

from dataclasses import dataclass, field, replace

from core.envelope import Envelope
from core.reading import Earlier, PlannedCall, ReadQuestion, planned
from core.text.grammar import holds
from mcp_server.call import Call
from mcp_server.early_exits import Refusal, Stop, Unclear
from mcp_server.records.absences import MAIN
from mcp_server.tools.registry import all_tools
from mcp_server.understanding import replies
from mcp_server.understanding.calls import calls_for, facts_taken
from mcp_server.understanding.catalog import FIGURES, POLICY, Intent, intents, is_open_to
from mcp_server.understanding.follow_ups import GOES_ON, as_meant, is_about_someone_unnamed, leans_back, whole_request
from mcp_server.understanding.intent_choice import Candidate, Choice
from mcp_server.understanding.lists.calls import AsksForThePolicy
from mcp_server.understanding.mentions.terms import OF_REQUESTS
from mcp_server.understanding.message import OPENS_A_REQUEST, Message
from mcp_server.understanding.own_words import reason_in, ticket_about
from mcp_server.understanding.stated_facts import not_supposed
from mcp_server.understanding.thread import Request, Thread

SURE = 0.8
TICKET = "open_ticket"
_A_RIVAL, _CLEAR_LEAD, _A_GUESS = 0.2, 0.2, 0.3
_RATHER_THE_POLICY = 0.6
_BRIEF = 12  # words


@dataclass
class Answering:
    call: Call
    earlier: Earlier
    thread: Thread  # as each question leaves it for the next
    parts: list[ReadQuestion] = field(default_factory=list)

    def answer(self, choice: Choice) -> ReadQuestion:
        choice = as_meant(self.call, choice, self.thread)
        best, *others = choice.ranked
        policy_before = self.thread.last.question if self.thread.last.intent == POLICY else None
        rivals = [other for other in others if other.chance >= _A_RIVAL and other.intent.name != POLICY]
        close = [rival for rival in rivals if best.chance - rival.chance < _CLEAR_LEAD and _differs(best, rival)]
        likely = [o for o in others if o.chance >= _A_RIVAL / 2 and is_open_to(o.intent, best.message.caller)]
        if best.intent.between:
            return self._which(best, [intents()[name] for name in best.intent.between])
        if best.intent.name == POLICY:
            before = self._of_the_record(choice, rivals[0]) if rivals and best.chance < _RATHER_THE_POLICY else None
            part = self._policy(choice).model_copy(update={"before": before})
        elif best.intent.reply:
            part = self._reply(best)
        elif close or best.chance < _A_GUESS:
            self.thread = self.thread.with_request(best.said, self.thread.question)  # more facts may settle it
            return self._which(best, [each.intent for each in (best, *(close or likely))])
        else:
            part = self._request(choice)
        part.tools = [each.intent.tool for each in choice.ranked if each.intent.tool and each.chance >= _A_RIVAL / 4]
        may_be_policy = any(other.intent.name == POLICY and other.chance >= _A_RIVAL / 2 for other in others)
        may_be_policy &= not any(verb.start == best.message.start for verb in best.message.terms("asked_by"))
        if (may_be_policy or best.intent.with_policy) and not (part.reply and part.reply.status == "answered"):
            part.beside = _search(best.message, policy_before)
            is_general = not (best.said.typed or best.message.of("group") or best.message.says("whose", "same"))
            if part.calls and best.chance < _RATHER_THE_POLICY and is_general:
                part.before = part.calls[0] if best.intent.only_reads_a_record else None
                part.calls, part.otherwise, part.beside = [part.beside], part.calls[0], None
        if offered := [rival.intent for rival in rivals if rival.intent.label]:
            part.suggestions += self._leave_open(part.text, offered)
        return part

    def _of_the_record(self, choice: Choice, rival: Candidate) -> PlannedCall | None:
        """The call for a rival of the policy reading, if it has all that it needs: one answer can then serve both."""
        if not rival.intent.only_reads_a_record:
            return None
        trial = Answering(self.call, self.earlier, self.thread.model_copy(deep=True), self.parts)
        part = trial._request(replace(choice, ranked=[rival]))
        is_whole = part.intent != POLICY and not (part.unused or part.not_supposed)
        return part.calls[0] if len(part.calls) == 1 and is_whole else None

    def _which(self, best: Candidate, offered: list[Intent]) -> ReadQuestion:
        question = replies.which_reading(self._leave_open(best.message.asked, offered))
        tools = [intent.tool for intent in offered if intent.tool]
        return _part(best).model_copy(update={"sure": False, "reply": question, "tools": tools})

    def _leave_open(self, question: str, offered: list[Intent]) -> list[str]:
        thread = self.thread
        thread.before = thread.before if thread.question == question else thread.question
        thread.question, thread.undecided = question, [intent.name for intent in offered if intent.label]
        return [intent.label for intent in offered if intent.label]

    def _reply(self, best: Candidate) -> ReadQuestion:
        part, intent, message, thread = _part(best), best.intent, best.message, self.thread
        if intent.name == "agree" and self.earlier.button:
            part.reply = replies.not_by_typing(self.earlier.button)
        elif intent.name == "disagree" and self.earlier.button:
            part.reply = replies.left_unconfirmed()
        elif intent.name == "agree" and self.earlier.status in ("abstained", "related") and message.word_count < 4:
            part.intent, part.calls = TICKET, [planned(TICKET, **ticket_about(self.earlier.question))]
        else:
            part.reply = replies.own_reply(intent, message.caller)
        thread.undecided, thread.last.awaiting = [], thread.last.awaiting and intent.name != "disagree"
        if intent.leaves_open:  # a ticket may be about it, and "she" may be someone whom it named
            people = [link.value for link in message.people] or thread.last.people
            self.thread = thread.with_request(Request(intent=intent.leaves_open, people=people), message.asked)
        return part

    def _policy(self, choice: Choice) -> ReadQuestion:
        best, thread = choice.ranked[0], self.thread
        message, part = best.message, _part(best)
        points_back = holds("points_back", message.plain) and len(message.unplaced) < 4
        previous = (thread.last.question or None) if points_back or leans_back(message, choice.goes_on) else None
        # A brief question may be about the same policy without a word to show it. Search decides that.
        beside = thread.last.question if message.word_count <= _BRIEF and thread.last.intent != FIGURES else None
        part.calls, part.unused = [_search(message, previous or beside or None)], choice.beyond_the_tool
        people = (message.people and best.said.people) or thread.last.people
        request = Request(intent=POLICY, question=previous or message.asked, people=people)
        self.thread = thread.with_request(request, message.asked)
        return part

    def _request(self, choice: Choice) -> ReadQuestion:
        best, thread = choice.ranked[0], self.thread
        intent, part = best.intent, _part(best)
        request = whole_request(best, choice.goes_on, thread, same_message=bool(self.parts))
        request.people = self._manager_meant(best, request) or request.people
        if len(request.people) > 1 and request.has("comparison") and intent.compared:
            intent = intent.model_copy(update={"tool": intent.compared, "takes": ["people", "on", "kind"]})
        only_repeats = intent.name == thread.last.intent and not (best.said.typed or best.said.number or self.parts)
        only_repeats &= best.said.leave in ([], thread.last.leave or [MAIN])
        only_repeats &= not (intent.tool == "draft_email" or reason_in(best.message))
        calls_it_off = intent.name == "cancel_time_off" != thread.last.intent
        if self.earlier.button and calls_it_off and not (best.said.typed or best.said.number):
            return part.model_copy(update={"reply": replies.left_unconfirmed()})
        if self.earlier.button and only_repeats and not (best.said.bare_numbers or best.roles.free_text()):
            return part.model_copy(update={"reply": replies.not_by_typing(self.earlier.button)})
        as_policy = replace(choice, ranked=[Candidate(intents()[POLICY], best.message, best.chance)])
        try:
            if is_about_someone_unnamed(best, request):
                raise Unclear("Who is this about? Give me a name or an employee id.")
            part.calls = calls_for(self.call, intent, request, best.roles, thread)
        except AsksForThePolicy:
            return self._policy(as_policy)
        except Stop as stop:
            part.reply = self._refusal(intent, request) or stop.envelope
        if part.calls and part.calls == thread.calls and not self.parts:
            if intent.or_policy and _asks_what_the_tool_left_out(choice):
                return self._policy(as_policy)
            if _says_more(choice):
                return part.model_copy(update={"calls": [], "reply": replies.nothing_changed(), "sure": False})
        if part.calls:
            part.unused = [
                typed for fact in request.typed.keys() - facts_taken(intent) for typed in request.typed[fact]
            ]
            part.not_supposed = not_supposed(best.roles, best.said) if "what_if" in intent.takes else None
            part.sure &= not (part.unused or part.not_supposed)
            previous = request.question if request.question != best.message.asked else None
            part.otherwise = _search(best.message, previous or None) if intent.or_policy else None
        request.awaiting = part.reply is not None and part.reply.status == "clarify"
        self.thread = thread.with_request(request, thread.question if intent.name == TICKET else best.message.asked)
        self.thread.calls = part.calls
        return part

    def _manager_meant(self, best: Candidate, request: Request) -> list[str]:
        """The id of the caller's manager, in a list, if the message is about that manager; otherwise empty.

        For example "my manager's e-mail", or "her e-mail" after "who is my manager?".
        """
        message, last, own = best.message, self.thread.last, self.call.caller.person
        points = message.says("whose", "same") and not request.people and last.terms.get("manager") and not last.people
        is_meant = (
            "person" in best.intent.takes and not best.said.people and (points or message.says("manager", "theirs"))
        )
        return [own.manager_id] if is_meant and own and own.manager_id else []

    def _refusal(self, intent: Intent, request: Request) -> Envelope | None:
        """The refusal that the request would meet, if any, so that nobody is asked for its dates in vain."""
        assert intent.tool
        try:
            for reference in request.people if "person" in intent.takes else ():
                self.call.rights.require(all_tools()[intent.tool].needs, self.call.find_person(reference))
        except Stop as stop:
            return stop.envelope if isinstance(stop, Refusal) else None
        return None


def _part(best: Candidate) -> ReadQuestion:
    confidence = round(best.chance, 3)
    return ReadQuestion(
        text=best.message.asked, intent=best.intent.name, confidence=confidence, sure=confidence >= SURE
    )


def _asks_what_the_tool_left_out(choice: Choice) -> bool:
    """Whether a follow-up asks for something that the tool's last answer did not give.

    For example "how much is it?" after a yes to a benefit, where the same yes again would be no answer.
    """
    best = choice.ranked[0]
    message = best.message
    is_a_question = message.asked.endswith("?") or OPENS_A_REQUEST.match(message.plain.lstrip())
    if not is_a_question or best.said.typed or message.numbers or choice.asks_why or choice.goes_on < GOES_ON:
        return False
    asks_for_terms = message.unplaced or holds("asks_the_limit", message.plain)
    asks_more = message.unplaced[1:] or (asks_for_terms and "benefits" in facts_taken(best.intent))
    return _says_more(choice) or bool(asks_more)


def _says_more(choice: Choice) -> bool:
    """Whether a follow-up adds something new, unlike "why?" or "are you sure?", which get the same answer again."""
    best = choice.ranked[0]
    message = best.message
    unusual = [span for span in message.unplaced if span.text.lower() not in OF_REQUESTS]
    goes_on = choice.goes_on >= GOES_ON or (best.intent.name == FIGURES and holds("points_back", message.plain))
    of_groups = message.of("dimension", "metric_cue") and "person" not in best.intent.takes
    slots = [link for link in message.of("term") if link.label in ("floating", "portion") and not best.said.typed]
    corrects = holds("narrows", message.plain) or holds("refuses", message.plain)
    says = of_groups or message.lengths or unusual or slots or best.said.keeps or corrects
    return goes_on and bool(says) and not choice.asks_why and best.intent.name != "profile"


def _search(message: Message, previous: str | None = None) -> PlannedCall:
    return planned("search_policies", query=message.asked, previous_question=previous)


def _differs(best: Candidate, rival: Candidate) -> bool:
    """Whether the rival intent would lead to a different answer.

    Intents of one tool share an answer, and small talk is no rival to a request.
    """
    return rival.intent.tool != best.intent.tool and bool(rival.intent.tool or rival.intent.status != "answered")
