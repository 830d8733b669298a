"""What each feature is worth before anything is learned, in log odds against the field being absent."""

from collections.abc import Mapping

Weights = Mapping[str, float]

PRIOR: Weights = {
    "bias": -2.0,
    # Where the label stands.
    "beside": 4.2,
    "below": 3.8,
    "sentence": 3.6,
    "named": 3.8,
    "bracketed": 1.5,
    "words_between": -0.9,
    "words_before_name": -0.9,
    "skipped": -1.3,
    "in_column": -1.2,
    "in_header_row": -3.0,
    "label_has_value": -2.5,
    "unseparated": -1.5,
    # What the label is.
    "label_order": 1.2,
    "label_length": 1.0,
    "label_doubt": -2.6,
    "label_slips": -0.6,
    "label_prefixed": -1.0,
    "label_suffixed": -1.0,
    "colon": 0.3,
    "first_label": 0.8,
    "avoided": -4.0,
    "rival_label": -2.0,
    # The passage and the page.
    "near": 1.5,
    "topic": 0.6,
    "early": 0.8,
    "top": 2.5,
    "later_page": -1.0,
    "bottom": 1.2,
    "faint": -1.0,
    # The value among the document's others.
    "repeated": 0.6,
    "agreed": 0.6,
    "only": 1.8,
    "largest": 0.6,
    "adds_up": 0.8,
    "settled": 2.0,
    "right_end": 1.5,
    "wrong_end": -4.0,
    "in_range": -1.0,
    # Dates, amounts and identifiers.
    "partial_date": -2.0,
    "with_time": 0.5,
    "bare_number": -3.0,
    "currency": 0.3,
    "zero": -2.5,
    "negative": -1.5,
    "percentage": -4.0,
    "short_id": -2.5,
    "decimal_id": -3.0,
    # Names and text.
    "legal_form": 1.4,
    "body": 0.8,
    "personal": 0.5,
    "one_word": -1.8,
    "broken_name": -1.8,
    "common_words": -2.5,
    "place_name": -3.0,
    "wrong_kind": -2.0,
    "whole_line": 0.2,
    "caption": -5.0,
    "caption_words": -3.5,
    "figures": -4.0,
    "scrap": -2.5,
    "heading": 0.2,
    "heads_address": 1.8,
    "large_print": 0.5,
    "sentence_like": -2.0,
    "clause": -1.8,
    "address": 3.5,
    "known_region": 1.0,
    "unknown_region": -2.0,
    "long_place": -2.0,
    "priced": 2.5,
    "currency_code": 2.0,
    # Options.
    "phrase": 3.2,
    "option_name": 1.2,
    "ticked": 3.0,
    "unticked": -9.0,
    "denied": -4.0,
}


def score(features: Mapping[str, float], weights: Weights) -> float:
    return weights["bias"] + sum(weights[name] * value for name, value in features.items())
