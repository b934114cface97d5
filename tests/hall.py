"""Films whose brightness tells their model, and a rater who goes to the site over HTTP."""

import html
import json
import re
import threading
from contextlib import contextmanager
from fractions import Fraction

import numpy as np
from fastapi.testclient import TestClient
from studies import MODELS, STORIES

from cinegauge.study.web.server import listening, server_of, study_app
from cinegauge.study.web.site import Site
from cinegauge.synthetic.encoding import SAMPLE_RATE, encode

RATE = 10
PHONE = {"viewport": {"width": 390, "height": 740}, "has_touch": True, "is_mobile": True}


def grey_film(path, level, frames=4, size=(96, 54), tone=False, moving=True):
    """Stripes about this level, which slide."""
    stripes = np.where(np.arange(size[0]) // 6 % 2, level + 25, level - 25).astype(np.uint8)
    picture = np.broadcast_to(stripes[None, :, None], (size[1], size[0], 3))
    pictures = (np.roll(picture, 2 * index * moving, axis=1) for index in range(frames))
    times_s = np.arange(frames * SAMPLE_RATE // RATE) / SAMPLE_RATE
    sound = (0.3 * np.sin(2 * np.pi * 440 * times_s)).astype(np.float32) if tone else None
    encode(pictures, sound, path, size, Fraction(RATE))
    return path


def level_of(model):
    """The first of MODELS is the brightest."""
    return 220 - 35 * MODELS.index(model)


def shoot(folder, scripts=None, models=MODELS, **film):
    """Writes a suite and every model's films, and returns their paths."""
    shots = "Shot 1: A baker opens her shop. Shot 2: The baker smiles."
    scripts = scripts or [{"id": id, "prompt": shots} for id in STORIES]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "suite.jsonl").write_text("\n".join(map(json.dumps, scripts)), "utf-8")
    for model in models:
        for script in scripts:
            grey_film(folder / "videos" / model / f"{script['id']}.mp4", level_of(model), **film)
    return folder / "suite.jsonl", folder / "videos"


@contextmanager
def served(study, port=0):
    server = server_of(Site(study))
    with listening("127.0.0.1", port) as socket:
        address = f"http://127.0.0.1:{socket.getsockname()[1]}/"
        thread = threading.Thread(target=server.run, args=[[socket]])
        thread.start()
        try:
            yield address
        finally:
            server.should_exit = True
            thread.join()


class Hall:
    """A study's site on a clock that tests move."""

    def __init__(self, study, **settings):
        self.study, self.now = study, 1000.0
        self.app = study_app(Site(study, clock=lambda: self.now, **settings))

    def visitor(self):
        return Visitor(self)

    def owner(self):
        visitor = Visitor(self)
        visitor.get(f"/owner/?token={self.study.token}").raise_for_status()
        return visitor

    def rater(self, query=""):
        visitor = Visitor(self)
        visitor.post(f"/consent{query}").raise_for_status()
        return visitor


class Visitor(TestClient):
    def __init__(self, hall):
        super().__init__(hall.app, base_url="http://127.0.0.1")
        self.hall = hall

    def look(self):
        """Opens the front page. True if it is a sheet."""
        self.text = self.get("/").text
        base = re.search(r'data-base="(.*?)"', self.text)
        self.sheet = base and f"/{base[1]}"
        lengths = re.findall(r'<video [^>]*data-duration="(.*?)"', self.text)
        self.lengths_s = list(map(float, lengths))
        self.keys = list(map(html.unescape, re.findall(r'data-key="(.*?)"', self.text)))
        return bool(base)

    def watch(self, places=None):
        """Returns the files that were sent."""
        sent = []
        for place in range(len(self.lengths_s)) if places is None else places:
            sent.append(self.get(f"{self.sheet}/videos/{place}").content)
            self.hall.now += self.lengths_s[place]
            self.report(place, [[0, self.lengths_s[place]]]).raise_for_status()
        return sent

    def report(self, place, played):
        return self.post(f"{self.sheet}/watched/{place}", json={"played": played})

    def send_answers(self, answers, deciding_s=60):
        self.hall.now += deciding_s
        return self.post(f"{self.sheet}/answers", json={"answers": answers})

    def rank(self, order=None, **timing):
        order = list(range(len(self.lengths_s))) if order is None else order
        return self.send_answers(dict.fromkeys(self.keys, order), **timing)

    def hand_in(self, path, **answer):
        """Of a sheet of annotation, which it opens and watches first."""
        assert self.look()
        self.watch()
        return self.post(f"{self.sheet}/{path}", json=answer)

    def mark(self, *frames):
        self.hand_in("marks", frames=frames, no_boundary=not frames).raise_for_status()

    def correct(self, values=None, still_fits=()):
        return self.hand_in("corrections", values=values or {}, still_fits=still_fits)

    def finish(self):
        while self.look():
            self.watch()
            self.rank().raise_for_status()
