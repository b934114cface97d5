import pytest

from cinegauge.errors import InputError
from cinegauge.runner.cluster.seats import actors_per_node, seats_on


def node(name, cpus, gigabytes, gpus=0, alive=True):
    resources = {"CPU": cpus, "memory": gigabytes * 1e9, "GPU": gpus}
    return {"NodeID": name, "NodeManagerHostname": name, "Alive": alive, "Resources": resources}


@pytest.mark.parametrize(
    ("machine", "per_node", "expected"),
    [
        ((2, 22), None, [(1, 0, 1)] * 2),
        ((16, 21), None, [(4, 0, 4)] * 4),
        ((8, 3), None, [(8, 0, 8)]),
        ((16, 128, 2), None, [(8, 1, 8)] * 2),
        ((16, 128, 2), 5, [(3, 0.333, 3)] * 5),
        ((16, 128, 2), 1, [(16, 1, 16)]),
        ((2, 8), 3, [(0.5, 0, 1)] * 3),
    ],
)
def test_a_node_is_shared_out_by_its_cpus_memory_and_gpus(machine, per_node, expected):
    seats = seats_on([node("a", *machine)], per_node)
    assert [(seat.cpus, seat.gpus, seat.threads) for seat in seats] == expected


def test_seats_alternate_between_the_nodes_that_can_work():
    nodes = [node("head", 0, 64), node("a", 3, 64), node("b", 2, 64), node("c", 8, 64, alive=False)]
    assert "".join(seat.host for seat in seats_on(nodes)) == "ababa"


def test_where_there_are_gpus_only_they_work():
    assert [seat.host for seat in seats_on([node("a", 8, 64), node("b", 8, 64, 1)])] == ["b"]


@pytest.mark.parametrize("text", ["0", "-1", "two", "1.5"])
def test_a_count_of_actors_that_is_none(monkeypatch, text):
    monkeypatch.setenv("CINEGAUGE_ACTORS_PER_NODE", text)
    with pytest.raises(InputError, match=f"CINEGAUGE_ACTORS_PER_NODE.*{text}"):
        actors_per_node()
