"""`hrdesk rules propose` and `hrdesk rules reviewed`. Whoever runs them can open the files, so no right is checked."""

import argparse
import asyncio
import json
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from agent.rule_suggestions import model_names, suggest_rules
from cli.options import open_own_workspace, open_workspace
from core.errors import UserError
from core.progress import progress
from core.wording import count, listed
from core.workspace import Workspace
from mcp_server.company import Company, open_handbook
from mcp_server.proposals import suggestions
from mcp_server.proposals.cards import cards
from mcp_server.proposals.drafts import FROM_A_MODEL, RuleDraft
from mcp_server.proposals.proposing import acceptable_together, proposals
from mcp_server.proposals.saving import save
from mcp_server.proposals.workbench import Workbench
from mcp_server.rules import reviews


def propose_rules(options: argparse.Namespace) -> None:
    deciding = options.accept or options.reject
    workspace = (open_own_workspace if deciding else open_workspace)(options)
    company = Company(workspace)
    with closing(company.state):
        bench = Workbench.of(company, workspace.today())
        drafts = proposals(bench)
        named = any(name.startswith(FROM_A_MODEL) for name in [*options.accept, *options.reject])
        if model_names() and not options.no_model and (named or not deciding):
            drafts += _from_a_model(bench, drafts)
        rejected = reviews.Reviews.beside(workspace.rules_file).rejected
        drafts = [draft for draft in drafts if draft.id not in rejected or draft.id in options.accept]
        if deciding:
            decided = _decided(bench, drafts, options.accept, options.reject)
            save(company, decided, bench.today)
            accepted = sum(draft.decision == "accept" for draft in decided)
            print(f"Saved {count(accepted, 'rule')} in {workspace.rules_file}, and rejected {len(decided) - accepted}.")
            if "all" in options.accept and (left := len(drafts) - len(decided)):
                print(f"{count(left, 'proposal')} must be filled in first, on the Rules page.")
        elif options.json:
            print(
                json.dumps([draft.model_dump(exclude_defaults=True) for draft in drafts], ensure_ascii=False, indent=1)
            )
        else:
            print("\n".join(_listing(bench, drafts)))


def confirm_reviews(workspace: Workspace) -> None:
    from mcp_server.rules.rulebook import bound_rules, wordings

    library, today = open_handbook(workspace).library, workspace.today()
    library.refresh()
    waiting = [each for each in wordings(bound_rules(workspace, library, today)) if each.rule.added]
    with reviews.changing(workspace.rules_file) as noted:
        for each in waiting:
            noted.forget(each.rule)
    bound_rules(workspace, library, today)  # which notes their clauses as they are now
    print(f"Confirmed {listed([each.name for each in waiting])}." if waiting else "No rule waits for a review.")


def _from_a_model(bench: Workbench, known: list[RuleDraft]) -> list[RuleDraft]:
    passages = suggestions.passages(bench)
    progress(f"Asking {model_names()[0]} about {count(len(passages), 'clause')}.")
    said = asyncio.run(suggest_rules(suggestions.instructions(), passages[: suggestions.MOST_PASSAGES]))
    new, unsound = suggestions.verified(bench, said.found, known)
    progress(f"It added {len(new)}; the policy’s words did not bear out {unsound}. {said.shortfall(len(passages))}")
    return new


def _decided(bench: Workbench, drafts: list[RuleDraft], accept: list[str], reject: list[str]) -> list[RuleDraft]:
    if unknown := {*accept, *reject} - {"all", *(draft.id for draft in drafts)}:
        raise UserError(f"No proposal has the id {listed(sorted(unknown))}. `hrdesk rules propose` lists them.")
    decisions = dict.fromkeys(acceptable_together(bench, drafts) if "all" in accept else (), "accept")
    decisions |= {draft.id: "reject" for draft in drafts if "all" in reject}
    decisions |= dict.fromkeys(accept, "accept") | dict.fromkeys(reject, "reject")
    return [each.model_copy(update={"decision": decisions[each.id]}) for each in drafts if each.id in decisions]


def _listing(bench: Workbench, drafts: list[RuleDraft]) -> Iterator[str]:
    for card in cards(bench, drafts):
        draft = RuleDraft(**card["draft"])
        yield f"{draft.id}  {bench.name(draft)}" + (f"  [{card['source']['id']}]" if card["source"] else "")
        for fields, typed in zip([card["fields"], *card["rows"]], [draft.fields, *draft.rows], strict=False):
            yield from (
                f"    {line}"
                for line in (_figures(fields), *(f"  “{q}”" for q in typed.get("quote", "").splitlines()))
                if line
            )
        yield from (f"    {line}" for line in (draft.note, card["fault"] and f"To fill in: {card['fault']}") if line)
        yield ""
    yield from filter(None, [bench.mistake])
    if drafts:
        yield f"{count(len(drafts), 'rule')} proposed, and nothing saved. Edit, try and save them on the Rules page,"
        yield "or save them as they are with `--accept ID ...` or `--accept all`."
    else:
        yield "Nothing to propose: the policies state no further rule that could be recognised."


def _figures(fields: list[dict[str, Any]]) -> str:
    return "; ".join(f"{each['label'].split(' (')[0]}: {each['shown']}" for each in fields if each["value"])
