"""Score the demo's films against the same script in English and in Chinese.

python benchmarks/languages.py
"""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from cinegauge import evaluate, leaderboard
from cinegauge.synthetic.demo import DEMO_FAULTS, DEMO_SCRIPT_ID, write_demo

_CHINESE = (
    "一位宇航员发射前的最后一个傍晚，以及一段安静的休息。"
    "镜头1：中景。一位身穿橙色宇航服的金色短发女宇航员站在黄昏的发射台前。"
    "一枚高大的白色火箭立在她身后。镜头缓慢向右摇。"
    "镜头2：发射台前，宇航员面部特写。她对着镜头微笑。镜头缓慢变焦推近。"
    "镜头3：场景变为白天的绿色草坪。宇航员穿着橙色宇航服坐在草地上。"
    "一杯红色杯子的咖啡放在她身旁。镜头缓慢变焦拉远。"
)


def main() -> None:
    with TemporaryDirectory() as scratch:
        english, videos = write_demo(Path(scratch))
        chinese = Path(scratch, "chinese.jsonl")
        chinese.write_text(json.dumps({"id": DEMO_SCRIPT_ID, "prompt": _CHINESE}))
        runs = [evaluate(suite, videos, suite.with_suffix("")) for suite in (english, chinese)]
    en, zh = ({(row.metric, row.model): row.mean for row in leaderboard(run)} for run in runs)
    print("English / Chinese, for", ", ".join(DEMO_FAULTS))
    for metric in dict.fromkeys(metric for metric, _ in en | zh):
        means = [(en.get((metric, m)), zh.get((metric, m))) for m in DEMO_FAULTS]
        cells = [" / ".join("-" if v is None else f"{v:.1f}" for v in pair) for pair in means]
        print(f"{metric:24}", *(f"{cell:>14}" for cell in cells))


if __name__ == "__main__":
    main()
