"""Lists on an export that lacks most of what can be asked."""

import json

from tests.support.company import hrdesk

PEOPLE = """Employee ID,Name,Department,Hire date
1,Ada Quill,Bindery,2015-03-02
2,Ben Roke,Bindery,2024-06-03
3,Cy Stroud,Foundry,2020-01-06
"""
# question: status, and words of the answer
ASKED = {
    "who has been here the longest in Bindery": ("answered", "The longest: **Ada Quill**"),
    "who joined in 2024": ("answered", "Ben Roke"),
    "who is off next week": ("abstained", "no time off has been imported"),
    "who has the most PTO": ("abstained", "No time-off balance is on record"),
    "list the contractors": ("abstained", "no employment type column"),
    "who in Engineering joined in 2024": ("abstained", "“Engineering”"),
    "who left last year": ("abstained", "holds no leavers"),
    "who is on a visa": ("abstained", "no column for visas"),
    "which managers have more than 3 reports": ("abstained", "no manager column"),
}


def test_a_list_says_what_the_export_lacks(tmp_path):
    people, batch, workspace = tmp_path / "people.csv", tmp_path / "batch.jsonl", tmp_path / "acme"
    people.write_text(PEOPLE, encoding="utf-8")
    batch.write_text("".join(json.dumps({"id": question, "question": question}) + "\n" for question in ASKED))
    assert hrdesk("init", workspace, "--people", people).code == 0

    answers = [json.loads(line) for line in hrdesk("ask", "--batch", batch, "--workspace", workspace).out.splitlines()]

    assert len(answers) == len(ASKED)
    for answer in answers:
        status, words = ASKED[answer["id"]]
        assert (answer["status"], words in answer["text"]) == (status, True), answer["text"]
