"""What the funnel page says of each stage, measure and reason."""

from dataclasses import dataclass

from cinegauge.report.words import Words


@dataclass(frozen=True)
class Glossary:
    t: Words

    @property
    def stages(self) -> dict[str, str]:
        t = self.t
        return {
            "statistics": t("Size, length and picture"),
            "cuts": t("One take"),
            "motion": t("Motion"),
            "content": t("Subject and action"),
            "events": t("Cutting into events"),
            "annotate": t("Captions and labels"),
        }

    @property
    def measures(self) -> dict[str, str]:
        t = self.t
        return {
            "lines": t("The picture's shorter side, in pixels."),
            "length_s": t("The file's length, in seconds."),
            "black": t("The share of the time for which the picture is black."),
            "bad_exposure": t("The share of the frames that are far too dark, or burnt out."),
            "frozen": t("The share of the time in which nothing changes for a second or more."),
            "sharpness": t("How sharp the strongest edges are, in the softest quarter of frames."),
            "difference": t("Grey levels from the most alike video, if any is alike at all."),
            "cuts": t("Cuts, dissolves, fades, jump cuts and flash frames."),
            "shot_s": t("The shot's length, in seconds."),
            "speed": t("How fast things move at the briskest moment, by optical flow."),
            "chaos": t("Shake, and change that optical flow cannot explain."),
            "progress": t("How far the picture gets from what it keeps returning to."),
            "crowd": t("The judge's probability that it shows a crowd."),
            "subject": t("The judge's probability that it has a clear subject."),
            "action": t("The judge's probability that it has a clear action."),
            "events": t("The number of events."),
        }

    @property
    def reasons(self) -> dict[str, str]:
        t = self.t
        return {
            "too small": t("too small"),
            "too short": t("too short"),
            "too long": t("too long"),
            "black frames": t("black frames"),
            "badly exposed": t("badly exposed"),
            "frozen frames": t("frozen frames"),
            "blurred": t("blurred"),
            "near-duplicate": t("near-duplicate"),
            "not one take": t("not one take"),
            "no long shot": t("no long shot"),
            "too still": t("too still"),
            "chaotic motion": t("chaotic motion"),
            "motion without progress": t("motion without progress"),
            "a crowd": t("a crowd"),
            "no clear subject": t("no clear subject"),
            "no clear action": t("no clear action"),
            "too few events": t("too few events"),
            "too many events": t("too many events"),
        }
