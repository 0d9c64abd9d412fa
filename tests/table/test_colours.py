"""A player keeps their colour from game to game."""


def start(table, *names, kind="pacardy"):
    table.real.start_game({"kind": kind, "players": list(names)})
    return dict(zip(names, table.game["colours"], strict=True))


def test_colours_follow_names_into_other_seats_and_the_other_game(table):
    first = start(table, "Ann", "Bo", "Cy")
    assert first == {"Ann": 0, "Bo": 1, "Cy": 2}
    table.restart()
    assert start(table, "Cy", "Ann", "Bo", kind="tough_luck") == first
    assert start(table, "BO", "ann") == {"BO": 1, "ann": 0}


def test_a_guest_takes_no_colour_from_someone_who_is_away(table):
    start(table, "Ann", "Bo", "Cy")
    assert start(table, "Gran", "Bo") == {"Gran": 3, "Bo": 1}
    table.act("join", name="Cy")
    table.act("join", name="Tom")
    assert table.game["colours"] == [3, 1, 2, 4]


def test_of_two_with_one_colour_the_last_to_have_it_keeps_it(table):
    start(table, *"ABCDEFGH")
    taken = start(table, "A", "Gran")["Gran"]
    colours = start(table, *"BCDEFGH", "Gran")
    assert (colours["Gran"], len(set(colours.values()))) == (taken, 8)
