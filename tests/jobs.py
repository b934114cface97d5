"""Small jobs for the runners. They are built in functions, so that they travel by value."""


def job(*steps, holding=None):
    """Each step is a key and what computes its number. `holding` only goes along."""

    class Steps:
        shelves = ("film",)
        held = holding

        def __call__(self, memo):
            return [memo.on("film").recall(key, int, step) for key, step in steps]

    return Steps()
