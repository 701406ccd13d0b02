"""The expedition in the real window. Its battles are those of test_jujutsu_window.py."""

import json
import re

from support import paths

GOLDEN = paths.SOURCE / "tests/golden/1.1/saves/jujutsu-expedition.ludo"
SAVE = json.loads(GOLDEN.read_text())


def open_at(app, home, position, save=SAVE, **options):
    """An expedition, with its later moves waiting to be redone."""
    home.write(
        ".local/share/ludoteca/saves/jujutsu.ludo",
        json.dumps(save | {"position": position, "finished": False}),
    )
    app.launch("jujutsu", **options)
    app.click("Continue the Expedition")


def test_pick_a_party_and_set_out_by_pointer(app, home):
    roster = home.write("rol.txt", "Goliath nan 45 14 2 3 4 5\nBo elf 20 5 4 3 2 1\n")
    app.allow("Goliath", "Bo")
    app.launch("jujutsu", size=(1000, 720))
    app.click("New Expedition")
    app.click("Megumi", "button")
    app.wait_text("The party is full.")

    app.click("Open a File…")
    app.choose_file(roster)
    limits = app.find("Goliath", "button").description
    assert "Life: 45 counts as 30." in limits and "Strength: 14 counts as 10." in limits
    assert "counts as" not in app.find("Bo", "button").description

    app.click("Yuji", "button")
    app.click("Goliath", "button")
    app.wait_text("Satoru, Nobara and Goliath")
    app.scene("expedition-party")
    app.click("Set Out")

    app.find("Goliath: life 150/150.")
    assert "It leads to: Battle and Battle." in app.find("Battle", "button", focused=True).description
    app.scene("expedition-map")
    app.click("Battle", "button")
    app.wait_text("Rice Fields, round 1")
    app.click("Undo")
    app.wait_text("Rice Fields, stop 1 of 10")


def test_a_win_brings_a_reward_and_the_map_by_keyboard(app, home):
    first_reward = next(i for i, move in enumerate(SAVE["moves"]) if move.startswith("take:"))
    open_at(app, home, first_reward - 1, size=(360, 720), animations=True)
    app.wait_text("Rice Fields, round 2")

    # The last blow is shown before the rewards are.
    app.key("ctrl+shift+z")
    app.find("Bat’s Fang", "button", focused=True)
    app.find("Satoru: life 57/100.")
    app.scene("expedition-rewards")

    app.key("3")
    app.wait_text("Bamboo Grove, stop 2 of 10")
    app.wait_text(re.compile("^Firefly Jar[!?]"))
    app.key("3", "Down", "Return")
    app.wait_text("Satoru: life 57/100, energy 75/150.")
    app.wait_text("Dagon: life")
    app.scene("expedition-battle")

    app.key("ctrl+z")
    app.click("Your Rewards")
    app.wait_text("When a curse falls, every sorcerer gains 30 energy.")


def test_the_finale_and_another_try_at_a_lost_battle(app, home, cli):
    open_at(app, home, len(SAVE["moves"]) - 1, size=(1000, 720))
    app.wait_text("The Summit, round 6")
    app.key("ctrl+shift+z", "s")
    app.wait_text("The Moon Is Back!")
    app.wait_text("Battles won: 7.")
    assert not app.has("Try This Battle Again")
    app.scene("expedition-finale")

    # With nothing but Guard in place of the last blow, the same battle is lost.
    app.quit()
    lost = home.write("lost.ludo", json.dumps(SAVE | {"position": len(SAVE["moves"]) - 1}))
    cli("resume", lost, input="satoru:guard\nyuji:guard\nnobara:guard\n" * 10, status=None)
    save = json.loads(lost.read_text())
    open_at(app, home, save["position"] - 1, save, size=(1000, 720))
    app.wait_text("The Summit, round")
    app.key("ctrl+shift+z", "s")
    app.wait_text("The Curses Win")
    app.scene("expedition-defeat")
    app.click("Try This Battle Again")
    app.wait_text("The Summit, round 1")
