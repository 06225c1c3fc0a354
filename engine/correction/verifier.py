"""Judges every proposal, whoever made it, by a calibrated chance that a teacher would agree."""

import json
import math
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from engine.correction.inquiry import Evidence, Inquiry, Proposal
from engine.correction.kinds import NO_ERROR

CALIBRATION = Path(__file__).with_name("calibration.json")
# Beyond these on the tagger's evidence, the language model's time would be wasted.
HOPELESS, CERTAIN = 0.25, 0.9

Weights = Mapping[str, float]


class Verdict(NamedTuple):
    proposal: Proposal
    confidence: float
    evidence: Evidence


class Verifier:
    """Two logistic models, each with a weight for every kind: `quick` needs no language model."""

    def __init__(self, calibration: Mapping[str, Weights] | None = None) -> None:
        calibration = calibration or json.loads(CALIBRATION.read_bytes())
        self._quick, self._full = calibration["quick"], calibration["full"]

    def weigh(self, inquiry: Inquiry, proposal: Proposal) -> Verdict:
        kind = proposal.finding.kind
        if proposal.edit in inquiry.signed:
            return Verdict(proposal, 1.0, {})
        if kind == NO_ERROR:
            return Verdict(proposal, 0.0, {})
        evidence = {"base": 1.0, f"kind {kind}": 1.0} | inquiry.tagger_evidence(proposal)
        confidence = chance(self._quick, evidence)
        backed = kind != "other" and inquiry.is_backed(proposal.edit)
        open_question = (confidence >= HOPELESS or backed) and confidence < CERTAIN
        if open_question and (heard := inquiry.model_evidence(proposal)):
            evidence |= heard
            confidence = chance(self._full, evidence)
        return Verdict(proposal, confidence, evidence)


def chance(weights: Weights, evidence: Evidence) -> float:
    score = sum(weights.get(name, 0.0) * value for name, value in evidence.items())
    return (1 + math.tanh(score / 2)) / 2
