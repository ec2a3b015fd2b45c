"""The schema, outages, retention and `firstline forget`."""

import json
import sqlite3
import time
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, func, select

from firstline.desk import Database, Refusal, Unavailable, shared_values
from firstline.desk import database as database_module
from firstline.desk import gateway as gateway_module
from firstline.desk.forgetting import transcript_prefix
from firstline.desk.retention import close_quiet_chats, remove_old_chats
from firstline.desk.tables import metadata
from firstline.errors import FirstlineError

only_on = lambda kind: pytest.mark.parametrize("database", [kind], indirect=True)  # noqa: E731


def rows(connection):
    names = ("conversations", "chats", "messages", "outbox")
    return [connection.scalar(select(func.count()).select_from(metadata.tables[name])) for name in names]


def test_the_migrations_make_the_tables_and_a_newer_schema_is_refused(database, tmp_path):
    opened = Database(database, tmp_path)
    with opened.transaction() as connection:
        options = {"include_name": lambda name, *_: name != "sqlite_sequence"}
        assert compare_metadata(MigrationContext.configure(connection, opts=options), metadata) == []
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    opened.close()
    with pytest.raises(FirstlineError, match="schema 9999.*Upgrade"):
        Database(database, tmp_path)


def test_the_file_is_private_and_another_kind_of_file_is_left_alone(tmp_path):
    assert Database("firstline.db", tmp_path).file.stat().st_mode & 0o077 == 0
    (tmp_path / "notes.db").write_text("My notes. " * 100)
    with pytest.raises(Unavailable, match="notes.db.*not a database"):
        Database("notes.db", tmp_path)
    assert (tmp_path / "notes.db").read_text() == "My notes. " * 100
    with pytest.raises(FirstlineError, match="postgresql://"):
        Database("mysql://host/name")


def test_only_one_holds_a_job(database, tmp_path):
    with Database(database, tmp_path).transaction() as connection:
        tries = [("a", 60), ("b", 60), ("a", -1), ("b", 60), ("a", 60)]
        held = [shared_values.hold(connection, "job", *attempt) for attempt in tries]
    assert held == [True, False, True, True, False]


@pytest.fixture(autouse=True)
def short_holds(monkeypatch):
    monkeypatch.setattr(gateway_module, "OWNING_SECONDS", 2)


async def refuses_and_then_goes_on(gateway, soon, take_down, bring_up):
    going, handed_off, cut_off = (gateway.visitor("direct") for _ in range(3))
    await going.say("printer")
    await handed_off.say("help")
    gateway.bot.is_free.clear()
    await cut_off.send("vpn")
    await soon(lambda: len(gateway.bot.turns) == 3)
    take_down()
    gateway.bot.is_free.set()
    for visitor in (going, handed_off):
        with pytest.raises(Refusal) as refusal:
            await visitor.say("yes")
        assert refusal.value.status == 503
    assert len(gateway.bot.turns) == 3
    bring_up()
    assert await cut_off.texts("bot") == ["1: vpn"]
    assert (await going.say("yes"), await handed_off.say("yes")) == (["2: yes"], [])


@only_on("postgresql")
async def test_postgresql_down(open_desk, soon, postgresql):
    await refuses_and_then_goes_on(open_desk(), soon, postgresql.stop, postgresql.start)


@only_on("sqlite")
async def test_sqlite_moved_away(open_desk, soon, tmp_path):
    here, away = tmp_path / "firstline.db", tmp_path / "away"
    await refuses_and_then_goes_on(open_desk(), soon, lambda: here.rename(away), lambda: away.rename(here))


@only_on("sqlite")
async def test_sqlite_locked(open_desk, soon, tmp_path, monkeypatch):
    monkeypatch.setattr(database_module, "WAIT_SECONDS", 0.2)
    gateway = open_desk()
    with closing(sqlite3.connect(tmp_path / "firstline.db")) as other:
        await refuses_and_then_goes_on(
            gateway, soon, lambda: other.execute("BEGIN EXCLUSIVE"), other.rollback
        )


async def test_retention_removes_old_chats_but_none_that_waits_for_the_team(open_desk):
    gateway = open_desk()
    gone, returning, waiting = (gateway.visitor("push") for _ in range(3))
    write = gateway.desk.database.write
    await gone.say("printer")
    await waiting.say("help")
    await returning.say("bye")
    cut = time.time()
    await returning.say("vpn")
    assert await write(close_quiet_chats, cut) == 1 and (await gone.chat()).ending == "abandoned"
    assert await write(remove_old_chats, cut) == 2
    assert await gone.messages() == [] and await returning.texts() == ["vpn", "2: vpn"]
    assert (await write(rows))[:2] == [2, 2] and (await waiting.chat()).status == "waiting"
    assert await gone.say("printer") == ["1: printer"]


async def test_forget_leaves_no_trace_of_one_customer_and_all_of_the_others(open_desk, firstline, tmp_path):
    gateway = open_desk()
    mia, other = gateway.visitor("push", "mia"), gateway.visitor("push", "ola")
    await other.say("help with my kettle")
    before = await other.read(rows)
    await mia.say("help with my xylophone, I am Mia@Example.com")

    def line(id_, text="hi"):
        return json.dumps({"id": id_, "messages": [{"role": "customer", "text": text}], "own": 1}) + "\n"

    folder = tmp_path / "data" / "transcripts"
    folder.mkdir(parents=True)
    kept = line("1", "I am amia@example.com") + line("3")
    (folder / "a.jsonl").write_text(line("2", "mail mia@example.com.") + "\n" + kept + line("4"))
    (folder / "b.jsonl").write_text(line(transcript_prefix(gateway.desk.secret, "test:mia") + "7"))
    assert "Nothing is stored" in firstline(tmp_path, "forget", "nobody", succeeds=False).stderr
    assert "'9'" in firstline(tmp_path, "forget", "mia", "--transcript", "9", succeeds=False).stderr
    assert (
        "Would remove 1 served chat of test:mia" in firstline(tmp_path, "forget", "mia", "--dry-run").stdout
    )
    (habits := tmp_path / ".rasa" / "firstline" / "habits").mkdir(parents=True)
    done = firstline(tmp_path, "forget", "mia@example.com", "--transcript", "4").stdout
    assert not habits.exists()
    assert "Removed 1 served chat of test:mia and 3 transcripts." in done
    assert [file.read_text() for file in folder.iterdir()] == [kept]
    assert await other.read(rows) == before
    assert not any(b"xylophone" in file.read_bytes() for file in tmp_path.glob("firstline.db*"))
    assert await mia.say("printer") == ["1: printer"]


@only_on("sqlite")
async def test_what_is_acknowledged_has_been_flushed(open_desk):
    gateway, flushed = open_desk(start=False), []

    def note(connection):
        flushed.append(connection.connection.execute("PRAGMA synchronous").fetchone() == (2,))

    event.listen(gateway.desk.database._engine, "commit", note)
    await gateway.visitor("direct").say("printer")
    gateway.bot.is_free.clear()
    await gateway.visitor().send("printer")
    assert flushed == [False, True, True]
    gateway.bot.is_free.set()
