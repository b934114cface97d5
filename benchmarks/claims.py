"""Can a judge, and can the embeddings, tell a true claim from a false one?

    python benchmarks/claims.py [JUDGE] [TRIALS]

Each claim is put to a rendered shot where it holds and to one where it does not, so its wording
alone gives an AUC of 0.5. Also fits the curves of embedding_curves.yaml.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from arithmetic import ARITHMETIC
from figures import separation
from scipy.optimize import minimize
from trials import Trial, trials

from cinegauge.judges import judge_from
from cinegauge.protocols.filmbench.asking import shows
from cinegauge.synthetic.assets import FIGURES, SETS

_ACTIONS = {
    "astronaut": ("a person poses for a portrait", "一个人摆姿势拍肖像"),
    "photographer": ("a person looks through a camera", "一个人正在用相机取景"),
}
_EMOTIONS = {
    "astronaut": ("a person smiles happily", "一个人开心地微笑"),
    "photographer": ("a person looks serious", "一个人神情严肃"),
}

Case = tuple[str, tuple[str, str], str, str]
"""The kind, the claim in English and Chinese, a shot where it holds and one where it does not."""


def cases(trial: Trial) -> Iterator[Case]:
    who, prop, place = FIGURES[trial.character], FIGURES[trial.prop], SETS[trial.place]
    yield "appearance, another person", (who.english, who.chinese), "elsewhere", "recast"
    yield "appearance, other colours", (who.english, who.chinese), "elsewhere", "recostumed"
    yield "action", _ACTIONS[trial.character], "elsewhere", "recast"
    yield "emotion", _EMOTIONS[trial.character], "elsewhere", "recast"
    yield "setting", (place.english, place.chinese), "recast", "elsewhere"
    layer = f"{prop.english} in the foreground", f"前景是{prop.chinese}"
    yield "depth, another object", layer, "prop", "other prop"
    yield "prop", (prop.english, prop.chinese), "prop", "other prop"


def cosine(trial: Trial, shot: str, text: str) -> float:
    screening = trial.screening
    frames = screening.picture_meanings(screening.stretch(trial.index(shot)).pictures)
    return float((frames @ screening.meanings([text])[0]).mean())


def curve(pairs: list[tuple[float, float]]) -> dict[str, float]:
    true, false = 100 * np.array(pairs).T

    def loss(fit: np.ndarray) -> float:
        midpoint, slope = fit
        missed = np.logaddexp(0, -slope * (true - midpoint))
        return float(np.mean(missed + np.logaddexp(0, slope * (false - midpoint))))

    midpoint, slope = minimize(loss, [7.0, 0.5]).x
    return {"midpoint": round(float(midpoint) / 100, 3), "slope": round(100 * slope)}


def main() -> None:
    judge = judge_from(sys.argv[1] if sys.argv[1:] else "local", ARITHMETIC)
    pairs = defaultdict(lambda: defaultdict(list))
    for trial in trials(int(sys.argv[2]) if sys.argv[2:] else 20, judge):
        asked = list(cases(trial))
        # Shot by shot, so that the judge reads each one once.
        questions = sorted({(shot, texts[0]) for _, texts, *shots in asked for shot in shots})
        said = {q: shows(trial.screening, trial.index(q[0]), [q[1]]).raw for q in questions}
        for kind, (english, chinese), *shots in asked:
            pairs["judge"][kind].append([said[shot, english] for shot in shots])
            pairs["embeddings, en"][kind].append([cosine(trial, s, english) for s in shots])
            pairs["embeddings, zh"][kind].append([cosine(trial, s, chinese) for s in shots])
    for reader, kinds in pairs.items():
        for kind, read in kinds.items():
            print(f"{reader}: {kind}: {separation([[pair] for pair in read])}")
        if reader != "judge":
            print(f"{reader}: curve", curve([pair for read in kinds.values() for pair in read]))


if __name__ == "__main__":
    main()
