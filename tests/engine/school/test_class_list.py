import io
import random
import zipfile

import openpyxl
import pytest

from engine.errors import PLAIN_ERRORS, TutorError
from engine.school.class_list import Entry, read_class_list
from engine.school.classes import Class, compare


@pytest.fixture
def read(tmp_path):
    def read(content, group=None):
        path = tmp_path / "list.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_class_list(path, group)

    return read


def workbook(**sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def repacked(data, change):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out, "w", 8) as new:
        for name in old.namelist():
            new.writestr(name, change(name, old.read(name)))
    return out.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
@pytest.mark.parametrize("mark", [",", ";", "\t"])
def test_a_chinese_register(read, encoding, mark):
    text = "七年级2班名单,,,\r\n\r\n序号,学号,姓　名,家长姓名\r\n"
    text += "1,007,李　伟,李强\r\n,,,\r\n2,012,王小明,王军\r\n合计：2人\r\n"
    found = read(text.replace(",", mark).encode(encoding))
    assert found.entries == [Entry("李伟", number="007"), Entry("王小明", number="012")]
    assert [number for number, _ in found.left_out] == [1, 7]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Surname,First name\nWu,Jon\nO'Neil,Zoë", ["Jon Wu", "Zoë O'Neil"]),
        ("Name,Surname\nJon,Wu", ["Jon Wu"]),
        ("姓名,\n王芳,", ["王芳"]),
        ("姓,名\n李,伟", ["李伟"]),
        ("Name\nWu, Jon\nLi, Na", ["Wu, Jon", "Li, Na"]),
        ('sep=;\nName;Age\n"Wu; Jon";12', ["Wu; Jon"]),
        ("Pupils\nNo.,Pupil's name,Teacher name\n1,Jon,Ms Li", ["Jon"]),
        ("Class 7B\nJon Wu\n\nLi Na\n", ["Jon Wu", "Li Na"]),
        ("1,Jon Wu,M\n2,Li Na,F", ["Jon Wu", "Li Na"]),
        ("序号,姓名,序号,姓名\n1,李伟,3,张三\n2,王芳,,", ["李伟", "王芳", "张三"]),
        ("Name 姓名,ID\nJon,1\nName 姓名,ID\nJon,1\nJon,2\nTotal,2", ["Jon", "Jon"]),
        ("Name\nJon\x1b[2J\u202e", ["Jon[2J"]),
        ("Name\nSum Yee Wong\nSum: 1", ["Sum Yee Wong"]),
        ("1. Jon Wu\n2. Li Na", ["Jon Wu", "Li Na"]),
        ("Student Name (Last, First)\nWu, Jon", ["Wu, Jon"]),
        ("姓名\n李伟\n#N/A\n班主任：王老师", ["李伟"]),
        ("1、李伟\n2、王芳", ["李伟", "王芳"]),
    ],
)
def test_layouts(read, text, names):
    assert [entry.name for entry in read(text).entries] == names


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("李伟", "gbk"),
        ("王玥 张堃", "gbk"),
        ("Tom Anna 陈梅", "gbk"),
        ("陳志豪 黃雅婷 劉冠廷", "big5"),
    ],
)
def test_a_very_short_chinese_list(read, names, encoding):
    found = read("\r\n".join(["姓名", *names.split()]).encode(encoding))
    assert [entry.name for entry in found.entries] == names.split()


def test_a_class_in_a_merged_cell_holds_the_rows_below(read):
    found = read("Class,Name\n7A,Jon\n,Na\n7B,Tom\n,Mei", "7A")
    assert found.entries == [Entry("Jon"), Entry("Na")]


def test_western_excel(read):
    found = read("Name;Form\r\nJosé García;7B\r\nZoë Müller;7B\r\n".encode("cp1252"))
    assert [entry.name for entry in found.entries] == ["José García", "Zoë Müller"]


def test_sheets_and_class_columns(read):
    heading = ["Student ID", "Name", "English name"]
    data = workbook(Notes=[["Hi"]], A=[heading, [7.0, "李伟", "David"]], B=[heading, [8, "Na"]])
    assert (read(data).entries, read(data).groups) == ([Entry("李伟", "David", "7")], ["A", "B"])
    assert read(data, "B").entries == [Entry("Na", number="8")]
    text = "Name,Class\nJon,7A\nNa,7B"
    assert (len(read(text).entries), read(text).groups) == (2, ["7A", "7B"])
    assert read(text, "7B").entries == [Entry("Na")]
    with pytest.raises(TutorError, match="7C"):
        read(text, "7C")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("Name\n", "no names"),
        ("Jon,Wu\nNa,Li", "which column"),
        ("Name\n" + "Jon\n" * 501, "500 pupils"),
        ("Name\n" + "Jon\n" * 3001, "3,000 rows"),
        ("x" * 2_000_001, "2 MB"),
        (b"\xd0\xcf\x11\xe0 old", "old Excel"),
        (b"PK\x03\x04 cut off", "damaged"),
        ('Name\nJon\n"Na\nTom', "row 3: a quotation mark"),
        ("李伟 王芳 张三", "which column"),
        ("<html><table><tr><td>Name", "web page"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_refusals_name_the_cause(read, content, cause):
    with pytest.raises(PLAIN_ERRORS, match=cause):
        read(content)


def test_workbooks_that_would_swell_are_refused(read):
    data = workbook(A=[["Name"], ["Jon"]])
    with pytest.raises(TutorError, match="unpacks"):
        read(repacked(data, lambda name, body: body + b" " * 11_000_000 * ("styles" in name)))
    with pytest.raises(TutorError, match="too many cells"):
        read(repacked(data, lambda name, body: body + b"<a/>" * 600_000 * ("styles" in name)))
    late = b'<row r="3001"><c r="A3001"><v>1</v></c></row></sheetData>'
    with pytest.raises(TutorError, match="3,000 rows"):
        read(repacked(data, lambda _, body: body.replace(b"</sheetData>", late)))
    entity = b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'
    with pytest.raises(TutorError, match="damaged"):
        read(repacked(data, lambda _, body: body.replace(b"<worksheet", entity)))
    far = b'<row r="999999999999"><c r="XFD1"><v>1</v></c></row></sheetData>'
    assert read(repacked(data, lambda _, x: x.replace(b"</sheetData>", far))).entries == [
        Entry("Jon")
    ]


def test_damaged_files_give_pupils_or_a_message(read):
    rng, outcomes = random.Random(1), set()
    text, book = (
        '学号,Name,Class\n1,李伟,A\n2,"Wu, Jon",B\n'.encode(),
        workbook(A=[["Name"], ["Jon"]]),
    )

    def damage(data):
        at = rng.randrange(len(data))
        junk = rng.choice([rng.randbytes(2), b'"', b"\r", b",,", b"\0", b"", b"9" * 30])
        return data[:at] + junk + data[at + rng.randrange(8) :]

    cases = [damage(damage(text)) for _ in range(200)] + [damage(book) for _ in range(30)]
    cases += [
        repacked(book, lambda _, x: damage(x) if rng.random() < 0.2 else x) for _ in range(60)
    ]
    for case in cases:
        try:
            outcomes.add(all(entry.name.isprintable() for entry in read(case).entries))
        except PLAIN_ERRORS:
            outcomes.add("message")
    assert outcomes == {True, "message"}


def test_ids_outlive_sorting_leaving_and_returning():
    rng = random.Random(2)
    everyone = [Entry(rng.choice(["李伟", "Jon", "Na"]), number=str(n)) for n in range(1, 9)]
    everyone += [Entry("Tom"), Entry("王芳", "Amy"), Entry("王芳", "Fay")]
    group = compare(Class(name="7B"), everyone).after
    ids = {entry: pupil.id for entry, pupil in zip(everyone, group.pupils, strict=True)}
    for _ in range(50):
        entries = rng.sample(everyone, rng.randint(1, len(everyone)))
        group = compare(group, entries).after
        assert [pupil.id for pupil in group.present] == [ids[entry] for entry in entries]
        assert len(set(group.labels().values())) == len(entries)


def test_a_mended_name_keeps_its_id_but_a_reused_number_does_not():
    before = compare(
        Class(name="7B"), [Entry("Jon Wu", number="01"), Entry("Na", number="2")]
    ).after
    changes = compare(before, [Entry("John Wu", number="1"), Entry("Peter", number="2")])
    assert changes.renamed == {before.pupils[0].id: "Jon Wu"}
    assert (len(changes.new), changes.left) == (1, ["Na"])


def test_a_new_namesake_does_not_inherit_the_work_of_one_who_left():
    before = compare(Class(name="7B"), [Entry("李伟", number="1"), Entry("李伟", number="2")]).after
    changes = compare(before, [Entry("李伟", number="2"), Entry("李伟", number="3")])
    assert (len(changes.new), changes.left) == (1, ["李伟"])


def test_namesakes_with_nothing_else_are_numbered_and_pointed_out():
    changes = compare(Class(name="7B"), [Entry("Li Wei"), Entry("Li Wei")])
    assert list(changes.after.labels().values()) == ["Li Wei (1)", "Li Wei (2)"]
    assert changes.namesakes == ["Li Wei"]
