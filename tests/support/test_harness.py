"""The harness is tested too: a check that cannot fail proves nothing about the app."""

import pytest

from support import App, audit, paths, pseudo


def launch_sample(app, **options):
    app.program = paths.BUILD / "tests/support/sample-window"
    return app.launch(paths.SOURCE / "tests/support/sample-window.ui", **options)


@pytest.fixture(autouse=True)
def no_scene_options(monkeypatch):
    monkeypatch.delenv("LUDOTECA_SCREENSHOTS", raising=False)
    monkeypatch.delenv("LUDOTECA_PSEUDO", raising=False)


def test_keys_and_clicks_reach_the_widgets_in_sight(app, tmp_path):
    launch_sample(app, size=(360, 500))
    assert not app.has("Secret") and not app.has("Nameless")
    assert not app.find("Disabled", "button").sensitive

    app.click("Reveal")
    app.find("Secret")
    app.fill("Word", "Cañón, caçà pingüí l·l", "entry")
    app.find("Word", "entry", text="Cañón, caçà pingüí l·l")
    app.click("Sound", "switch")
    app.find("Sound", "switch", checked=True)
    app.choose("Level", "Hard")
    app.wait(lambda: "Easy" not in app.texts())
    assert "Hard" in app.texts()
    app.click("Far Below")
    app.find("Far Below", "check", checked=True)
    assert app.screenshot(tmp_path / "sample.png").read_bytes()[16:24] == (360 << 32 | 500).to_bytes(8)

    app.close_window()
    app.wait_exit()


def test_a_scene_fails_on_an_unnamed_control_or_untranslated_text(app):
    launch_sample(app)
    app.scene("good")

    app.language = pseudo.PSEUDO
    with pytest.raises(AssertionError, match=r"(?s)bypasses gettext.*Reveal"):
        app.scene("good")

    app.click("Bad")
    app.find("Nameless")
    assert not app.has("Word")
    with pytest.raises(AssertionError, match=r"no accessible name in bad:\nbutton .*\nentry "):
        app.scene("bad")


def test_a_warning_fails_the_test(desktop):
    with pytest.raises(AssertionError, match="Asked to warn"), App(desktop) as app:
        launch_sample(app)
        app.choose("Menu", "Warn")
        app.wait(lambda: False)


def test_what_fills_a_placeholder_is_checked_too():
    sentence = pseudo.mark("Level %s of %u")
    translated, bare = sentence % (pseudo.mark("Tricky"), 3), sentence % ("Tricky", 3)
    assert audit.find_untranslated([translated, bare]) == [bare]
    assert audit.find_untranslated([bare], allowed=["Tricky"]) == []
