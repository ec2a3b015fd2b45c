import csv
from datetime import datetime
from zipfile import ZipFile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firstline.errors import FirstlineError
from firstline.importing import Options, read_unredacted

CHAT = ["c: No light", "a: Plug it in"]


@pytest.mark.parametrize(
    "table",
    [
        "\ufeffMarch export\r\n\r\nTicket;Speaker;Body\r\n1;Client;No light\r\n;;\r\n1;AGENT;Plug it in\r\n",
        "chat_id\tis_agent\ttext\tturn\n1\t1\tPlug it in\t2\n1\t0\tNo light\t1\n",
        "id, direction, message\n1, inbound, No light\nid, direction, message\n1, outbound, Plug it in",
    ],
)
def test_usual_spellings(read, write, table):
    assert read(write("a.csv", table)) == [CHAT]


def test_a_workbook(read, tmp_path):
    book = openpyxl.Workbook()
    sheet = book.create_sheet("Chats")
    sheet.append(["Chat", "Role", "Time", "Text"])
    sheet.append([1, "agent", datetime(2024, 2, 1, 9, 5), "Plug it in"])
    sheet.append([1, "customer", datetime(2024, 2, 1, 9, 0), "No light"])
    book.save(tmp_path / "a.xlsx")
    assert read(tmp_path / "a.xlsx") == [CHAT]


def test_a_workbook_whose_entities_multiply_is_refused(read, tmp_path):
    openpyxl.Workbook().save(tmp_path / "plain.xlsx")
    entities = "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(7))
    sheet = f'<!DOCTYPE w [<!ENTITY e0 "lamp">{entities}]><worksheet>&e7;</worksheet>'
    with ZipFile(tmp_path / "plain.xlsx") as plain, ZipFile(tmp_path / "a.xlsx", "w") as changed:
        for name in plain.namelist():
            changed.writestr(name, sheet if name.endswith("sheet1.xml") else plain.read(name))
    with pytest.raises(FirstlineError, match="damaged workbook"):
        read(tmp_path / "a.xlsx")


def test_options_map_other_names(read, write):
    table = write("a.csv", "Nr,Wer,Was\n1,K,No light\n1,M,Plug it in\n")
    with pytest.raises(FirstlineError, match="'Nr', 'Wer', 'Was'.*--column text=NAME"):
        read(table)
    columns = {"chat": "Nr", "role": "Wer", "text": "Was"}
    with pytest.raises(FirstlineError, match="line 3: the role 'M' is not known"):
        read(table, columns=columns, customers=("K",))
    assert read(table, columns=columns, customers=("K",), agents=("M",)) == [CHAT]


@pytest.mark.parametrize("greeting", [[], ["Hello"]])
def test_the_agent_is_who_talks_to_many_whoever_starts(read, write, greeting):
    rows = ["chat,name,text"]
    for chat, name in enumerate(["Mia", "Ola"]):
        rows += [f"{chat},Sam,{text}" for text in greeting]
        rows += [f"{chat},{name},No light", f"{chat},Sam,Plug it in"]
    assert read(write("a.csv", "\n".join(rows))) == [[f"a: {text}" for text in greeting] + CHAT] * 2


def test_neither_a_total_nor_a_stray_score_changes_the_scale(write):
    rows = [f"{chat},user,Hi,{score}" for chat, score in enumerate([99, 1, 3, *[5] * 9])]
    table = write("a.csv", "\n".join(["chat,role,text,csat", *rows, "Total,,,148"]))
    assert read_unredacted([table], Options())[1].outcomes == {"resolved": 9, "unresolved": 1, "unknown": 2}


def test_one_chat_of_two_names_is_not_guessed(read, write):
    table = write("a.csv", "chat,name,text\n1,Mia,No light\n1,Sam,Plug it in")
    with pytest.raises(FirstlineError, match="'Mia', 'Sam'. Give --agent"):
        read(table)
    assert read(table, agents=("sam",)) == [CHAT]


def test_dates_are_never_guessed(write):
    def first_time(second, **options):
        table = write("a.csv", f"chat,role,time,text\n1,user,01/02/2024 1:05 PM,Hi\n2,agent,{second},Hi")
        return read_unredacted([table], Options(**options))[0][0].messages[0].time

    with pytest.raises(FirstlineError, match="line 2.*--dates dmy"):
        first_time("03/02/2024")
    assert first_time("03/02/2024", dates="mdy") == "2024-01-02T13:05:00"
    assert first_time("13/02/2024") == "2024-02-01T13:05:00"


@pytest.mark.parametrize("row", ["2,user,,Hi, there", "2,user,soon,Hi", "2,,,Hi", "2,user", "2,wizard,,Hi"])
def test_a_bad_row_has_its_place_and_takes_its_chat_along(read, write, row):
    table = write("a.csv", f"chat,role,time,text\n1,user,,No light\n1,agent,,Plug it in\n{row}\n2,agent,,Yes")
    with pytest.raises(FirstlineError, match="a.csv, line 4"):
        read(table)
    assert read(table, skip_bad=True) == [CHAT]


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.text('aé,;|"=/{}', min_size=1), st.sampled_from(",;\t|"))
def test_text_stays_text(read, tmp_path_factory, text, delimiter):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows([["chat", "role", "text"], [1, "user", text]])
    assert read(path) == [[f"c: {text}"]]
