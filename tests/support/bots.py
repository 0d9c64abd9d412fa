"""Plays at random, with any action that the rules might allow."""


def random_action(rng, game):
    seat = rng.randrange(len(game["players"]))
    player = game["players"][seat]
    roll_id = rng.choice(game["recent"] or [{"roll_id": 1}])["roll_id"]
    total = rng.choice((7, 7, 3, 8))
    cents = [
        p["cents"] if p["left"] else max(0, p["cents"] - rng.randrange(9)) for p in game["players"]
    ]
    quarters, rest = divmod(player["cents"], 25)
    awkward = {
        "quarters": quarters,
        "dimes": rest // 10,
        "nickels": rest % 10 // 5,
        "pennies": rest % 5,
    }
    weighted = [
        (30, {"type": "roll", "total": 7}),
        (8, {"type": "roll", "dice": [rng.randint(1, 3), rng.randint(1, 3)]}),
        (8, {"type": "pacardy", "player": seat}),
        (
            3,
            {
                "type": "pacardy",
                "player": seat,
                "roll_id": roll_id,
                "played": rng.random() < 0.5,
            },
        ),
        (2, {"type": "win_hand", "player": seat, "by_pacardy": rng.random() < 0.3}),
        (1, {"type": "win_hand", "player": seat, "after_roll_id": roll_id}),
        (1, {"type": "start_hand"}),
        (2, {"type": "correct", "roll_id": roll_id, "total": total}),
        (1, {"type": "correct", "roll_id": roll_id, "strike": True}),
        (2, {"type": "insert_roll", "after_roll_id": roll_id, "total": total}),
        (5, {"type": "coins", "player": seat, "coins": awkward}),
        (1, {"type": "adjust", "cents": cents}),
        (0.4, {"type": "leave", "player": seat}),
        (0.1, {"type": "end_game"}),
    ]
    weights, actions = zip(*weighted, strict=True)
    return rng.choices(actions, weights)[0]
