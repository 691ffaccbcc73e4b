import pytest

from kidsgarbage.roster import Reading, RosterError, read

FIRST_NAMES = ("Ben", "Cleo", "Dara")
WITH_INITIALS = ("Ben K.", "Cleo V.", "Dara Ö.")


def only(text):
    (reading,) = read(text)
    return reading


@pytest.mark.parametrize(
    "text",
    [
        "Ben\n\n  Cleo \nDara\n",
        "Ben\rCleo\rDara",
        "Ben,\nCleo,\nDara",
        "1. Ben\n2) Cleo\n(3) Dara",
        "1 Ben\n2 Cleo\n3 Dara",
        "1.\tBen\n2.\tCleo\n3.\tDara",
        "• Ben\n- Cleo\n* Dara",
        "-Ben\n-Cleo\n-Dara",
        "Otters\n- Ben\n- Cleo\n- Dara",
        "Ms Tran's class\nBen\nCleo\nDara\nTotal: 3",
        "Red table:\nBen\nBlue table:\nCleo\nDara",
        "```txt\nBen\nCleo\nDara\n```",
        'Ben\n"Cleo\nDara',
        "Ben, Cleo, Dara",
        "Ben, Cleo and Dara",
        "Ben\tCleo\tDara",
        "Children: Ben, Cleo, Dara",
        "Children:\nBen, Cleo, Dara",
        "71,Ben,K\n72,Cleo,K\n73,Dara,K",
        "Ben, Otters\nCleo, Otters\nDara, Otters",
        "Ben,student\nCleo,student\nDara,student",
        "Keresztnév;Kor\nBen;5\nCleo;5\nDara;6",
        "Students\nName\nBen\nCleo\nName\nDara",
        "Parent name,Name (child)\nJo,Ben\nAl,Cleo\nVi,Dara",
        "Guardian first name,Guardian last name,Child's name\nJo,Wu,Ben\nAl,Ng,Cleo\nVi,Li,Dara",
        "Parent name,Little one\nJo,Ben\nAl,Cleo\nVi,Dara",
        "Student,Name\nS71,Ben\nS72,Cleo\nS73,Dara",
        "Name,Type\nBen,Parent pickup\nCleo,Bus\nDara,Bus",
        "| Name | Age |\n|---|---|\n| Ben | 5 |\n| Cleo | 5 |\n| Dara | 6 |",
    ],
)
def test_first_names_are_found_however_they_are_listed(text):
    assert only(text).names == FIRST_NAMES


@pytest.mark.parametrize(
    "text",
    [
        "Kim, Ben\nvan Dam, Cleo\nÖz, Dara",
        "Otters, 2031\nKim, Ben\nVo, Cleo\nÖz, Dara",
        "1. Kim, Jr., Ben\n2. Vo, Cleo\n3. Öz, Dara",
        "Kim, Ben; Vo, Cleo; Öz, Dara",
        "Term report,\n,\nKim, Ben,\nVo, Cleo,\nÖz, Dara,",
        "Ben, K.\nCleo, V.\nDara, Ö.",
        "Name\nKim, Ben\nVo, Cleo\nÖz, Dara",
        "Name,Age\nKim, Ben,5\nVo, Cleo,5\nÖz, Dara,6",
        '"Student (Last, First)",Age\n"Kim, Ben",5\n"Vo, Cleo",5\n"Öz, Dara",6',
        "Name;Age\nKim, Ben;5\nVo, Cleo;5\nÖz, Dara;6",
        "Name,First name\nBen Kim,Ben\nCleo Vo,Cleo\nDara Öz,Dara",
        "Name,Surname\nBen Kim,Kim\nCleo,Vo\nDara,Öz",
        "Full name,First,Last\nBen Kim,Ben,Kim\nCleo Vo,Cleo,Vo\nDara Öz,Dara,Öz",
        "Teacher:,Ms Tran\n,,,\n,First,,Last\n,Ben,,Kim\n,,,\n,Cleo,,Vo\n,Dara,,Öz",
        'First,Notes,Last\nBen,"nuts;\neggs",Kim\nCleo,,Vo\nDara,,Öz',
        "sep=:\nFirst:Last\nBen:Kim\nCleo:Vo\nDara:Öz",
    ],
)
def test_a_marked_surname_is_cut_to_its_initial(text):
    assert only(text).names == WITH_INITIALS


@pytest.mark.parametrize("separator", [",", ", ", ";", "\t", "|"])
@pytest.mark.parametrize(
    "header",
    [
        ("LAST  NAME ", " first_name"),
        ("familyName", "givenName"),
        ("Pupil Legal Surname", "Pupil Legal Forename"),
        ("Nom de l’élève", "Prénom"),
        ("Name", "Vorname"),
        ("Apellidos", "Nombre"),
        ("Soyad\u0131", "Ad\u0131"),
        ("Фамилия", "Имя"),
    ],
)
def test_headings_are_known_in_any_spelling_and_several_languages(header, separator):
    rows = [header, ("Kim", "Ben"), ("Vo", "Cleo"), ("Öz", "Dara")]
    assert only("\n".join(map(separator.join, rows))).names == WITH_INITIALS


def test_names_that_mark_no_surname_stay_as_typed():
    names = (
        "Adi",
        "Ben Kim",
        "Ben Kim",
        "Child 2",
        "<b>Zoë</b>",
        "=1+2",
        "-2+3",
        "Al Wu, Jr.",
        "美",
    )
    assert only("\n".join(names)) == Reading("each line", names, ())


def test_a_preferred_name_is_used_where_there_is_one():
    reading = only("First,Last,Preferred name\nBenjamin,Kim,Ben\nCleo,Vo,n/a\nDara,Öz,")
    assert reading.names == WITH_INITIALS
    assert reading.column == (
        "the columns “First” and “Last”, using “Preferred name” where it is filled in"
    )


def test_every_row_left_out_is_accounted_for():
    reading = only(
        "Otters\n"
        "sourcedId,status,role,givenName,familyName\n"
        "1,active,teacher,Jo,Tran\n"
        "2,active,student,Ben,Kim\n"
        "2,active,student,Ben,Kim\n"
        "3,active,student,Ben,Kim\n"
        "4,tobedeleted,student,Cleo,Vo\n"
        "5,active,student,,Öz\n"
        f"6,active,student,{'x' * 41},\n"
    )
    assert reading.names == ("Ben K.", "Ben K.")
    assert reading.skipped == (
        "Left out 1 row with a title or headings: “Otters”.",
        "Left out 1 row for a teacher or another adult: “Jo T.”.",
        "Left out 1 row repeating a child with the same ID: “Ben K.”.",
        "Left out 1 row marked as inactive or deleted: “Cleo V.”.",
        "Left out 1 row with no child’s first name: “5, active, student, Öz”.",
        f"Left out 1 row with a name over 40 characters: “{'x' * 30}…”.",
    )


def test_identical_rows_without_an_id_are_two_children():
    assert only("First,Last\nBen,Kim\nBen,Kim").names == ("Ben K.", "Ben K.")


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("Name,Name\nBen,Jo", [("Ben",), ("Jo",)]),
        ("Name 1,Name 2\nBen,Jo", [("Ben",), ("Jo",)]),
        ("First,Last,First,Last\nBen,Kim,Jo,Wu", [("Ben K.",), ("Jo W.",)]),
        ("Student,First name,Last name\nBen,Jo,Wu", [("Jo W.",), ("Ben",)]),
        ("Kim, Ben", [("Kim", "Ben"), ("Ben K.",)]),
        (
            "71\tKim\tBen\n72\tVo\tCleo",
            [("Ben K.", "Cleo V."), ("Kim B.", "Vo C."), ("Kim", "Vo"), ("Ben", "Cleo")],
        ),
    ],
)
def test_an_ambiguous_list_gives_a_choice_of_readings(text, choices):
    readings = read(text)
    assert [reading.names for reading in readings] == choices
    assert len({reading.column for reading in readings}) == len(choices)


@pytest.mark.parametrize(
    "text",
    [
        "First name,Last name\n",
        "71\n72\n73",
        "Student ID\n71\n72",
        "Surname\nKim",
        "Parent name\nJo Wu",
        "Teacher,Email\nJo Wu,jo@example.org",
        "Student name,Emergency contact\n,Jo Wu",
    ],
)
def test_a_list_without_childrens_names_says_how_to_list_them(text):
    with pytest.raises(RosterError, match=r"No children’s names.*one name on each line"):
        read(text)
