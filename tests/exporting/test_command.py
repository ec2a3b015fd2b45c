import pytest

FIX = "Plug the printer's power cable into the wall socket."


def test_it_replaces_only_an_export_and_only_when_told(firstline, bot, tmp_path):
    assert "3 scenarios" in firstline(bot, "export", tmp_path).stdout
    domain = tmp_path / "domain.yml"
    written = domain.read_text()
    assert FIX in written
    domain.write_text(written + "# mine\n")
    assert "--force" in firstline(bot, "export", tmp_path, succeeds=False).stderr
    assert domain.read_text().endswith("# mine\n")
    firstline(bot, "export", tmp_path, "--force")
    assert domain.read_text() == written
    domain.write_text("intents: []\n")
    assert "is not an export" in firstline(bot, "export", tmp_path, "--force", succeeds=False).stderr
    assert domain.read_text() == "intents: []\n"


@pytest.mark.parametrize("folder", [".", "data", "data/exported", "models/../data/x"])
def test_it_keeps_out_of_the_bots_data(firstline, bot, folder):
    assert "the bot's own data/" in firstline(bot, "export", folder, "--force", succeeds=False).stderr


def test_it_follows_the_teams_decisions(firstline, own_bot):
    (own_bot / "review.yml").write_text("version: 1\napproved_only: true\n")
    firstline(own_bot, "export", "exported")
    assert FIX not in (own_bot / "exported" / "domain.yml").read_text()
