"""Training a head for an operator."""

from pathlib import Path

from cinegauge.evaluation.options import PathText, optional_path
from cinegauge.training import require_extra
from cinegauge.training.operator.labelling import read_labelling
from cinegauge.training.operator.recipe import OperatorRecipe
from cinegauge.training.recipe import read_recipe
from cinegauge.training.record import Training


def train_operator(
    labels: PathText,
    *,
    out: PathText,
    field: str | None = None,
    backbone: PathText | None = None,
    config: PathText | None = None,
    replace: bool = False,
    **settings: object,
) -> Training:
    """Fits a head to a folder or a table of labelled frames, for `heads=` to take from `out`.

    Its held-out figures are in `Training.results`, and an unusable frame is in `Training.failed`.
    """
    require_extra("train operator")
    named = {"field": field, "backbone": backbone}
    settings |= {name: str(value) for name, value in named.items() if value}
    recipe = read_recipe(OperatorRecipe, optional_path(config), settings)
    labelling = read_labelling(Path(labels), recipe.field, recipe.multi_label)

    from cinegauge.training.operator.training import train_head

    return train_head(labelling, Path(out), recipe, replace)
