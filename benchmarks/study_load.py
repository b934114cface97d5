"""Many raters at once on loopback, while the server is killed: is any answer lost or doubled?

    python benchmarks/study_load.py [--raters 200] [--kills 3] [--pause 0]

Each rater downloads and reports every video, and sends each sheet's answers twice. The store is
held against the acknowledgements after each `kill -9`, before the restart, and at the end.
"""

import argparse
import asyncio
import json
import random
import re
import socket
import ssl
import subprocess
import sys
import tempfile
import time
from collections import Counter
from fractions import Fraction
from pathlib import Path

import httpx
import numpy as np

import cinegauge
from cinegauge.synthetic.encoding import encode

STORIES, MODELS, LENGTH_S = 3, 6, 2
SIZE, RATE = (320, 180), 12


def made(folder):
    luck = np.random.default_rng(0)
    scripts = [{"id": f"s{n}", "prompt": "A baker opens her shop."} for n in range(STORIES)]
    (folder / "suite.jsonl").write_text("\n".join(map(json.dumps, scripts)))
    for model in range(MODELS):
        for script in scripts:
            noise = luck.integers(0, 255, (LENGTH_S * RATE, *SIZE[::-1], 3), dtype=np.uint8)
            path = folder / "videos" / f"m{model}" / f"{script['id']}.mp4"
            encode(noise, None, path, SIZE, Fraction(RATE))
    return cinegauge.create_study(folder / "suite.jsonl", folder / "videos", out=folder / "study")


class Crowd:
    def __init__(self, study, pause_s):
        self.study, self.pause_s, self.acknowledged = study, pause_s, {}
        self.waits_s, self.retries, self.lost = [], 0, 0
        self.unused_tls = ssl.create_default_context()  # Making one for each rater is slow.
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]

    def serve(self):
        command = ["-m", "cinegauge", "study", "serve", self.study.folder, "--port", str(self.port)]
        return subprocess.Popen([sys.executable, *command], stderr=subprocess.DEVNULL)

    async def ask(self, client, path, body=None):
        """As the page does, it tries until the server answers."""
        while True:
            start_s = time.monotonic()
            try:
                reply = await client.request("GET" if body is None else "POST", path, json=body)
            except httpx.TransportError:
                self.retries += 1
                await asyncio.sleep(1)
                continue
            self.waits_s.append(time.monotonic() - start_s)
            if reply.status_code != 425:
                return reply if reply.is_redirect else reply.raise_for_status()
            await asyncio.sleep(reply.json()["wait_s"])

    async def rate(self, seed):
        luck, address = random.Random(seed), f"http://127.0.0.1:{self.port}"
        options = {"timeout": 120, "trust_env": False, "verify": self.unused_tls}
        async with httpx.AsyncClient(base_url=address, **options) as client:
            await self.ask(client, f"/consent?PROLIFIC_PID=p{seed}&SESSION_ID=s{seed}", {})
            while sheet := re.search(
                r'"(sheets/(\w+))"', page := (await self.ask(client, "/")).text
            ):
                for place in range(MODELS):
                    await self.ask(client, f"{sheet[1]}/videos/{place}")
                    await asyncio.sleep(LENGTH_S + luck.uniform(0, 2 * self.pause_s))
                    await self.ask(
                        client, f"{sheet[1]}/watched/{place}", {"played": [[0, LENGTH_S]]}
                    )
                keys = re.findall(r'data-key="(.*?)"', page)
                answers = {key: luck.sample(range(MODELS), MODELS) for key in keys}
                for _ in range(2):
                    await self.ask(client, f"{sheet[1]}/answers", {"answers": answers})
                    self.acknowledged[sheet[2]] = answers

    def audit(self):
        with self.study.register() as register:
            sheets = register.sheets()
        stored = {sheet.id: sheet.answers for sheet in sheets}
        self.lost += sum(stored.get(id) != answers for id, answers in self.acknowledged.items())
        return sheets

    async def run(self, raters, kills):
        server = self.serve()
        try:
            everyone = asyncio.gather(*map(self.rate, range(raters)))
            for kill in range(kills):
                # In the thick of the answers, when a commit is the most likely to be cut short.
                due = (kill + 0.5) / kills * raters * STORIES
                while len(self.acknowledged) < due and not everyone.done():
                    await asyncio.sleep(0.005)
                server.kill()
                server.wait()
                self.audit()
                print(f"killed at {len(self.acknowledged)} answers; lost so far: {self.lost}")
                server = self.serve()
            await everyone
        finally:
            server.kill()
            server.wait()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--raters", type=int, default=200)
    parser.add_argument("--kills", type=int, default=3)
    parser.add_argument("--pause", type=float, default=0, help="Mean seconds more for each video.")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        crowd, start_s = Crowd(made(Path(folder)), options.pause), time.monotonic()
        asyncio.run(crowd.run(options.raters, options.kills))
        took_s, sheets = time.monotonic() - start_s, crowd.audit()
    answered = [sheet for sheet in sheets if sheet.answers]
    doubled = len(answered) - len({(sheet.rater, sheet.story) for sheet in answered})
    letters = Counter(pair for sheet in answered for pair in enumerate(sheet.clips)).values()
    middle_s, tail_s = np.quantile(crowd.waits_s, [0.5, 0.99])
    print(f"{len({s.rater for s in answered})} raters, {len(answered)} sheets in {took_s:.0f} s")
    print(f"acknowledged {len(crowd.acknowledged)}, lost {crowd.lost}, doubled {doubled}")
    print(f"each video had each letter {min(letters)} to {max(letters)} times")
    print(f"{len(crowd.waits_s)} replies: median {middle_s:.3f} s, 99% within {tail_s:.3f} s")
    print(f"tries while the server was away: {crowd.retries}")
    sys.exit(bool(crowd.lost or doubled or len(answered) != options.raters * STORIES))


if __name__ == "__main__":
    main()
