"""A judge that needs no network, for the one world in which every event can be measured."""
