"""Does this passage answer what was asked? Each step costs more than the last, and may spare the next."""

import re
from difflib import SequenceMatcher

from inforce.core.limits import excerpt
from inforce.models.toolkit import Toolkit
from inforce.search.measures import could_hold, suits
from inforce.search.offers import Offer
from inforce.search.phrasing import Form
from inforce.search.sought import aspect_asked, claim_of, head_asked, statement_of
from inforce.search.terms import joined, swapped, swaps_a_modifier, terms_of
from inforce.search.weighing import NO_FIT, Fit, Level, Signs, by_meaning_alone, level_of, weighed

WORTH_READING = -5.0
WORTH_A_SECOND = -1.2  # Once an answer is found, reading goes on for its likely rivals alone.
_HOPELESS, _BEYOND_DOUBT = -3.0, 4.0
_UNSURE_FROM, _SURE_FROM = -0.4, 0.3
_PLAINLY = 6.0  # The log-odds of a match that needs no reader.
_WHAT_IS = re.compile(r"what(?: is| are| was|['’]s) ", re.IGNORECASE)
_A_LONG_QUESTION = 3  # In words that tell. In such a one, the models overlook a single other word.
_SYNONYMS, _MISTYPED = 0.6, 0.85
_FIRMLY_ENTAILED = 4.3  # Related words reach about 4, and words for the same thing about 5.


def promise(offer: Offer, tools: Toolkit) -> float | None:
    """How likely it is to be worth reading, from what is cheap to see. None if it is not."""
    if offer.missing_names or not offer.wanted:
        return None
    if not (tools.reads and offer.is_readable):
        fit = _by_words(offer, tools)
        return fit.odds if fit.level else None
    odds = weighed("promise", glance(offer))
    return odds if odds >= WORTH_READING else None


def answers(offer: Offer, tools: Toolkit) -> Fit:
    if promise(offer, tools) is None:
        return NO_FIT
    if not (tools.reads and offer.is_readable):
        return _by_words(offer, tools)
    if offer.repeats_the_question:
        return Fit(Level.SURE, _PLAINLY + offer.similarity, "it has the words of the question, and adds the answer")
    if offer.asked.form is not Form.DETAIL:
        if offer.is_about_another(terms_of("")):
            return NO_FIT
        odds, why = weighed(*reading(offer, tools)), "it speaks of what was asked"
    else:
        if _HOPELESS < (odds := weighed("span", span(offer, tools))) < _BEYOND_DOUBT:
            odds = weighed(*reading(offer, tools))
        answer = tools.answer(offer.asked.focus, offer.passage).words
        if odds < _UNSURE_FROM or offer.is_about_another(terms_of(answer)) or _is_another_attribute(offer, tools):
            return NO_FIT
        why = f"it answers with {excerpt(answer)}"
    level = level_of(odds, _UNSURE_FROM, _SURE_FROM)
    return Fit(level, odds, why if level is Level.SURE else "it may be about something else than was asked")


def differs_only_in_answer(offer: Offer, read: Offer, tools: Toolkit) -> bool:
    """Whether it is a passage that was read, with another answer. How likely that answer sounds must not matter."""
    if offer.asked != read.asked or read.asked.form is not Form.DETAIL or not (tools.reads and read.is_readable):
        return False
    if offer.missing_names or offer.missing != read.missing or offer.repeats_the_question or read.repeats_the_question:
        return False
    answer = tools.answer(read.asked.focus, read.passage).words
    before, found, after = read.passage.partition(answer or "\0")
    other = offer.passage.removeprefix(before).removesuffix(after)
    framed = bool(found) and before + other + after == offer.passage and len(terms_of(before + after).words) > 1
    return framed and 0 < len(other.split()) <= 8 and suits(read.asked.focus, other) is not False


def glance(offer: Offer) -> Signs:
    return {
        "similarity": offer.similarity,
        "share_of_question": offer.said.share_of(offer.wanted),
        "share_in_record": offer.around.share_of(offer.wanted),
        "whole_question": not offer.missing,
        "swapped_modifier": swaps_a_modifier(offer.question, offer.said),
        "shares_only_names": bool(offer.question.names)
        and set(offer.wanted) <= {*offer.missing, *offer.question.names},
        "holds_wrong_kind": offer.asked.form is Form.DETAIL and not could_hold(offer.asked.focus, offer.passage),
        "keyed": offer.keyed,
    }


def span(offer: Offer, tools: Toolkit) -> Signs:
    found = tools.answer(offer.asked.focus, offer.passage)
    answer = terms_of(found.words)
    extra = answer.lacks(offer.added)
    lacking = aspect_asked(offer.asked.focus) + joined(offer.missing)
    added = joined(word for word in offer.added if word not in offer.said.names)
    return glance(offer) | {
        "other_words_alike": tools.similarity(lacking, added) if offer.missing else 1,
        "reversed_by_is": offer.has_subject_as_value,
        "answer_margin": found.margin,
        "answer_of_wrong_kind": suits(offer.asked.focus, offer.around_answer(found.words)) is False,
        "other_name": bool(offer.missing and set(extra) & set(offer.said.names)),
        "roles_reversed": offer.reverses(answer),
    }


def reading(offer: Offer, tools: Toolkit) -> tuple[str, Signs]:
    """The last step for this form of question, and the signs that it sees."""
    focus = offer.asked.focus
    if offer.asked.form is Form.DETAIL:
        inference = tools.inference(offer.passage, statement_of(focus, tools.answer(focus, offer.passage).words))
        return "detail", span(offer, tools) | {
            "entails_answer": inference.entails,
            "firmly_entailed": max(0, inference.entails - 3),
            "contradicts_answer": inference.contradicts,
        }
    missing = offer.around.lacks(offer.wanted)
    alike = tools.similarity(joined(missing), joined(offer.added))
    signs = glance(offer) | {"whole_in_record": not missing, "other_words_alike": alike}
    if offer.asked.form is Form.TOPIC:
        return "topic", signs
    inference = tools.inference(offer.passage, claim_of(focus))
    return "whether", signs | {"settles_it": max(inference), "confirms_it": max(0, inference.entails)}


def _is_another_attribute(offer: Offer, tools: Toolkit) -> bool:
    """ "What is the hotel deposit?" is not about the hotel rate. A reader takes one amount for the other."""
    focus = offer.asked.focus
    answer = tools.answer(focus, offer.passage).words
    swaps = swapped(terms_of(head_asked(focus)), offer.said, 1) if _WHAT_IS.match(focus) else []
    added = terms_of(answer).lacks(offer.added)
    if len(offer.missing) == len(added) == 1 and len(offer.wanted) > _A_LONG_QUESTION:
        swaps.append((offer.missing[0], added[0]))
    if all(_are_one_word(one.plain, other.plain, tools) for one, other in swaps):
        return False
    claim = statement_of(focus, answer)
    return tools.inference(offer.passage, claim).entails < _FIRMLY_ENTAILED


def _are_one_word(one: str, other: str, tools: Toolkit) -> bool:
    return SequenceMatcher(None, one, other).ratio() >= _MISTYPED or tools.similarity(one, other) >= _SYNONYMS


def _by_words(offer: Offer, tools: Toolkit) -> Fit:
    """Without a reader, a passage must have the question's words, and something to add."""
    share = offer.around.share_of(offer.wanted)
    if offer.keyed or (offer.asked.form is Form.DETAIL and not offer.added) or offer.is_about_another(terms_of("")):
        return NO_FIT
    if not offer.missing and offer.is_in_order:
        return Fit(Level.SURE, 1 + offer.similarity, "it has every word of the question")
    if swaps_a_modifier(offer.question, offer.said):
        return NO_FIT
    if share >= 0.7:
        return Fit(Level.UNSURE, share, "it has the words of the question only in part, or in another order")
    return by_meaning_alone(offer.similarity, tools.models.multilingual)
