"""What `firstline import` prints, and its options."""


def test_the_report_and_the_options(firstline, tmp_path):
    firstline(tmp_path, "init", ".")
    config = tmp_path / "config.yml"
    config.write_text(config.read_text().replace('language: "en"', "language: en-GB"))
    rows = [
        "Nr;Name;Said;Private",
        "1;Mia;Café bill, mia@example.com;no",
        "1;Sam;Odd;yes",
        "1;Sam;Which one?;no",
    ]
    (tmp_path / "a.csv").write_text("\n".join(rows), encoding="cp1252")
    assert "--encoding cp1252" in firstline(tmp_path, "import", "a.csv", succeeds=False).stderr
    options = ["--encoding", "cp1252", "--column", "chat=Nr", "--column", "text=Said", "--agent", "Sam"]
    report = firstline(tmp_path, "import", "a.csv", *options).stdout
    for line in (
        "Read 1 chat with 3 messages",
        "agents: Sam (1)",
        "1  private notes",
        "email (1)",
        "Added 1",
    ):
        assert line in report
