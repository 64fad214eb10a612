import gc
import random
import weakref
from collections import Counter
from copy import copy

import numpy as np
import pytest
from rank_bm25 import BM25Okapi

from mcp_server.guidance.rewording import matcher_for
from mcp_server.policy_presenter import LONGEST_ANSWER, answer_envelope
from rag.embedding import Embedding, similarities
from rag.encoder import Encoder, Meaning
from rag.excerpt_selection import ROOM, fitted
from rag.excerpts import Prospects
from rag.handbook import Handbook
from rag.postings import Postings
from rag.query import read_question
from rag.question_file import QuestionLine
from rag.segments import chunks_of
from rag.spelling import Speller
from rag.thesaurus import Thesaurus, built_in_entries
from rag.words import LONGEST_SENTENCE, STOP_WORDS, sentence_spans
from rag.written_questions import Written


def test_postings_agree_with_rank_bm25():
    dice = random.Random(1)
    chunks = [[f"w{dice.randrange(60)}" for _ in range(dice.randrange(1, 20))] for _ in range(40)]
    postings, reference = Postings(chunks), BM25Okapi(chunks, k1=1.2)
    for term, idf in reference.idf.items():
        scores = np.zeros(len(chunks))
        holders, values = postings.of(term)
        scores[holders] = values * idf
        assert scores == pytest.approx(reference.get_scores([term]), rel=1e-5)
        assert postings.rarity(term) == pytest.approx(np.log(41 / (len(holders) + 0.5)) / np.log(82))  # Lucene's idf


@pytest.mark.parametrize(
    "sentences",
    [
        ["Ask Dr. Lee, e.g. Monday at 9 a.m. Eastern.", "It costs $1.50.", "Really?", "“Yes.”"],
        ["1. See section 4.2.", "20 days apply in the U.S. Virgin Islands."],
    ],
)
def test_sentences_end_where_a_reader_would_end_them(sentences):
    text = " ".join(sentences)
    assert [text[start:end] for start, end in sentence_spans(text)] == sentences


@pytest.mark.parametrize("text", ["word " * 500 + "end", "x" * 3000])
def test_an_endless_sentence_is_cut_and_nothing_is_lost(text):
    pieces = [text[start:end] for start, end in sentence_spans(text)]
    assert max(map(len, pieces)) <= LONGEST_SENTENCE
    assert "".join(pieces).replace(" ", "") == text.replace(" ", "")


def test_the_longest_wording_wins():
    [mention] = Thesaurus(built_in_entries()).mentions("our dog died")
    assert "pet bereavement" in mention.formal and "bereavement" not in mention.formal


def test_no_little_word_is_taken_for_a_subject():
    thesaurus = Thesaurus(built_in_entries())
    everyday = [*STOP_WORDS, "quite", "provide", "consult"]
    assert [word for word in everyday if any(mention.is_topic for mention in thesaurus.mentions(word))] == []


def test_stored_signs_find_the_sentence_that_holds_a_token(tmp_path):
    vectors = np.random.default_rng(3).normal(size=(9, 384)).astype(np.float32) / 384**0.5
    meanings = [Meaning(rows[0], rows[1:]) for rows in np.split(vectors, [2, 6])]
    with (tmp_path / "stored.npz").open("wb") as file:
        Embedding.of(meanings[:1], meanings).save(file)
    whole, tokens = similarities([(Embedding.load(tmp_path / "stored.npz"), range(1, 3))], vectors[6], vectors[[4, 8]])
    assert (whole > 0.5).tolist() == [False, True]
    assert (tokens > 0.5).tolist() == [[True, False], [False, True]]


@pytest.fixture
def long_clause(tmp_path):
    """Sixty sentences of about a hundred characters, of which the fifth of every ten is likely."""
    (tmp_path / "a.md").write_text("# Rules\n\n" + "\n\n".join(f"Rule {n} is {'long ' * 17}here." for n in range(60)))
    document = Handbook(tmp_path, tmp_path / ".index", "none").index.chunks[0].document
    places = [(chunk, number) for chunk in chunks_of(document) for number in chunk.span]
    return document.clauses[0], Prospects(places, [0.15 if number % 10 == 4 else 0.001 for _, number in places])


def test_neighbouring_excerpts_are_joined_and_leave_a_place_for_another(long_clause):
    clause, prospects = long_clause
    excerpts = [prospects.excerpt(clause, range(start, start + 1)) for start in (4, 24, 6, 44, 54)]
    assert [one.span for one in fitted(excerpts, prospects)] == [range(4, 7), range(24, 25), range(44, 45)]


def test_excerpts_too_long_together_lose_their_least_likely_ends(long_clause):
    clause, prospects = long_clause
    shown = fitted([prospects.excerpt(clause, range(start, start + 9)) for start in (0, 20, 40)], prospects)
    assert sum(one.room for one in shown) <= ROOM
    assert [likely in one.span for likely, one in zip((4, 24, 44), shown, strict=True)] == [True] * 3


def test_spelling_leaves_real_words_alone():
    speller = Speller(Counter(["maternity", "leave", "base", "outing"]), {"opt"}.__contains__)
    assert speller.correct("maternaty laeve, bake, opting") == "maternity leave, bake, opting"


def test_any_answer_is_short_and_quotes_word_for_word(tmp_path, today):
    dice = random.Random(7)
    vocabulary = ["leave", "pay", "hotel", "notice", "days", "manager", "laptop", "30", "<b>", "[x]", "a_b", "~", "|"]

    def sentence():
        return " ".join(dice.choices(vocabulary, k=dice.choice([3, 12, 150]))).capitalize() + dice.choice(".:")

    def block():
        cells = ["".join(f"<td>{sentence()}</td>" for _ in range(2)) for _ in range(8)]
        return dice.choice(
            [
                f"<h2>{sentence()}</h2>",
                f"<p>{sentence()} {sentence()}</p>",
                "<ol>" + "".join(f"<li>{sentence()}</li>" for _ in range(dice.randrange(1, 30))) + "</ol>",
                f"<table><tr><th>Kind</th><th>{sentence()}</th></tr><tr>{'</tr><tr>'.join(cells)}</tr></table>",
            ]
        )

    (tmp_path / "policies").mkdir()
    (tmp_path / "policies" / "a.html").write_text("".join(block() for _ in range(40)).replace("<b>", "&lt;b&gt;"))
    handbook = Handbook(tmp_path / "policies", tmp_path / "index", "none")
    for _ in range(60):
        envelope = answer_envelope(handbook.answer(" ".join(dice.sample(vocabulary[:7], 2)), today), None)
        assert len(envelope.summary) < LONGEST_ANSWER and 1 <= len(envelope.citations) <= 3
        assert "<b>" not in envelope.summary.replace("\\<", "")
        for citation in envelope.citations:
            assert citation.quote in handbook.library.find_clause(citation.id, today)[1].text


def test_a_question_is_embedded_again_unless_a_written_question_is_much_like_it(embedded):
    index = embedded.index
    asked = "how much vacation do I get?"
    query = read_question(index, asked)
    assert np.array_equal(query.meaning.vector, Encoder(index.encoder.card).embed(asked))
    leave = index.encoder.embed("annual leave")
    assert query.widened.vector @ leave > query.meaning.vector @ leave

    prepared = copy(index)
    written = "how many vacation days do I have?"
    lines, vectors = [QuestionLine(quote="26 days", questions=[written])], {written: index.encoder.embed(written)}
    prepared.written = Written(lines, index.chunks, index.postings, index.thesaurus, vectors)
    query = read_question(prepared, asked)
    assert query.widened is query.meaning
    query = read_question(prepared, "does unused vacation expire?")
    assert query.widened is not query.meaning


def test_a_matcher_lives_as_long_as_its_index(policies, tmp_path):
    one, other = (Handbook(policies, tmp_path / "index", "none").index for _ in range(2))
    matcher = weakref.ref(matcher_for(one))
    assert matcher_for(other).likeness("is leave paid?", "Is leave paid").is_same
    assert matcher_for(one) is matcher()
    del one
    gc.collect()
    assert matcher() is None
