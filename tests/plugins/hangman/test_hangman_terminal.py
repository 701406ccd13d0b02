"""Hangman through ludoteca-cli."""


def events(step):
    return [event["name"] for event in step["events"]]


def test_solo_game(cli, home):
    words = home.write("words.txt", "cañón 1 5 pum\nValls 3 15 ciutat\n")
    moves = ["guess:O", "guess:ó", "guess:3", "solve:canon", "solve:cañon", "next", *["solve:x"] * 8]
    steps = cli.play("hangman", f"--option=words={words}", moves=moves, language="es")

    assert steps[0]["moves"] == ["guess", "solve"]
    assert [events(step) for step in steps[1:7]] == [["hit"], [], [], ["miss"], ["word-won"], []]
    assert (steps[2]["ok"], steps[2]["error"]) == (False, "Ya has puesto esa letra")
    assert steps[5]["moves"] == ["next"]
    assert "Difícil" in steps[6]["text"] and "Valls" not in steps[6]["text"]
    assert events(steps[-1]) == ["miss", "word-lost"] and "GAME OVER" in steps[-1]["text"]
    assert (steps[-1]["outcome"], steps[-1]["scores"], steps[-1]["moves"]) == ("lost", [5], [])


def test_secret_stays_out_of_sight(cli, home):
    save = home.path / "teams.ludo"
    steps = cli.play("hangman", "--option=mode=teams", "--save", save, moves=["secret:cigonya|Fa niu"])

    assert [step["moves"] for step in steps] == [["secret"], ["guess", "solve"]]
    assert "Fa niu" in steps[1]["text"]
    assert "cigonya" not in str(steps) + save.read_text()
