"""`list`, with plugins broken on purpose."""

import shutil

REASONS = {
    "bad-manifest": "plugin.ini, cannot be read",
    "crash": "crashed while loading (SIGSEGV)",
    "hang": "did not finish loading in time",
    "newer-abi": "ABI version is 99",
    "no-entry": "no entry point",
    "no-manifest": "no manifest",
    "no-module": "libgame.so, is missing",
    "no-rules": "registers no complete game",
    "not-library": "not a shared library",
    "twin": "twin-1 has the same id",
    "undefined-symbol": "undefined symbol, function_that_nobody_defines",
}


def rows(done):
    return [line.split("\t") for line in done.stdout.splitlines()]


def test_each_broken_plugin_has_its_own_reason_and_the_rest_work(cli, home, build_dir):
    home.env["LUDOTECA_PLUGIN_PATH"] = f"{build_dir}/tests/broken:{build_dir}/tests/games"
    home.env["LUDOTECA_PROBE_SECONDS"] = "3"

    english = rows(cli("list"))
    reasons = {id: state for id, _, state in english if state != "ok"}
    assert reasons.keys() == REASONS.keys()
    for id, reason in REASONS.items():
        assert reason in reasons[id]
    assert ["nim", "Nim", "ok"] in english and ["twin", "Twin", "ok"] in english

    for before, after in zip(english, rows(cli("list", language="ca")), strict=True):
        assert before[0] == after[0] and (before[2] == after[2]) == (before[2] == "ok")

    assert REASONS["crash"] in cli("play", "crash", status=1).stderr
    assert cli.play("nim", moves=["take-1"])[-1]["ok"]


def test_a_plugin_that_is_turned_off_is_listed_but_not_played(cli, home, build_dir):
    home.env["LUDOTECA_PLUGIN_PATH"] = f"{build_dir}/tests/games"
    home.set_setting("disabled-plugins", ["nim"])
    assert ["nim", "Nim", "It is turned off."] in rows(cli("list"))
    assert "turned off" in cli("play", "nim", status=1).stderr


def test_nothing_is_loaded_from_the_current_folder(cli, home, build_dir):
    shutil.copytree(build_dir / "tests/games/nim", home.path / "nim")
    env = {"LUDOTECA_PLUGIN_PATH": ".:"}
    assert "nim" not in cli("list", env=env).stdout
    assert "not installed" in cli("play", "nim", env=env, status=1).stderr
