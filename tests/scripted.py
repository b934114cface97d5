"""Judges whose answers a test decides, and one protocol's verdicts on a film."""

from dataclasses import dataclass, field

from cinegauge.evaluation.scoring import ScoringJob
from cinegauge.judges import Answer, JudgeProfile
from cinegauge.operators.breakdown import Reel
from cinegauge.operators.catalogue import BUILT_IN
from cinegauge.store.memo import Memo


@dataclass
class ScriptedJudge:
    reply: object
    """An answer, an exception, or a function from the footage and a question to an answer."""
    profile: JudgeProfile
    calls: list = field(default_factory=list)

    def answer(self, footage, questions):
        self.calls.append((footage, questions))
        if isinstance(self.reply, Exception):
            raise self.reply
        return [self.reply(footage, q) if callable(self.reply) else self.reply for q in questions]


def saying(probability):
    profile = JudgeProfile(f"says {probability}", ("en",))
    return ScriptedJudge(Answer(probability=probability, reply="scripted"), profile)


def grading(grade):
    profile = JudgeProfile(f"grades {grade}", ("en", "zh"), grades=True, hears=True)
    return ScriptedJudge(Answer(grade=grade, reply="scripted"), profile)


def examined(examiner, script, path, judge=None):
    """What was scored, and its verdicts by metric or, for a part, by (metric, part)."""
    operators = {name: BUILT_IN[name] for name in examiner.needs(script).operators}
    job = ScoringJob(Reel.of([path]), script, {}, [examiner], judge, operators)
    scored = job(Memo({}, lambda record: None))
    return scored, {(v.metric, v.part) if v.part else v.metric: v for v in scored.verdicts}
