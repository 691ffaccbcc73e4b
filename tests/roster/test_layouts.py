from datetime import date

import pytest

from kidsgarbage import roster
from kidsgarbage.roster import RosterError
from tests.support.lists import read

FIRST_NAMES = ["Ben", "Cleo", "Dara"]
WITH_INITIALS = ["Ben K.", "Cleo V.", "Dara Ö."]


def only(text):
    (sheet,) = read(text)
    assert sheet.is_sure
    return sheet


@pytest.mark.parametrize(
    "text",
    [
        "Ben\n\n  Cleo \nDara\n",
        "Ben\rCleo\rDara",
        "Ben,\nCleo,\nDara",
        "1. Ben\n2) Cleo\n(3) Dara",
        "1, Ben\n2, Cleo\n3, Dara",
        "Oak Primary\nRobins\nStudents\nBen\nCleo\nDara",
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
        "Ben,student\nCleo,student\nDara,student",
        "Keresztnév;Kor\nBen;5\nCleo;5\nDara;6",
        "Students\nName\nBen\nCleo\nName\nDara",
        "Parent name,Name (child)\nJo,Ben\nAl,Cleo\nVi,Dara",
        "Guardian first name,Guardian last name,Child's name\nJo,Wu,Ben\nAl,Ng,Cleo\nVi,Li,Dara",
        "Ben, Cleo y Dara",
        "Grupo B\nBen\nCleo\nDara",
        *(
            f"{heading}\nBen\nCleo\nDara"
            for heading in ("Nombre", "Alumno/a", "Estudiante", "Niños")
        ),
        "Nombre del apoderado,Nombre del niño\nJo,Ben\nAl,Cleo\nVi,Dara",
        "Nombre de la madre;Nombre de la alumna;Edad\nJo;Ben;5\nAl;Cleo;5\nVi;Dara;6",
        "N.º,Nombre y apellido,Sexo\n1,Ben,Niño\n2,Cleo,Niña\n3,Dara,Niña",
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
        "Otters\nKim, Ben\nVo, Cleo\nÖz, Dara",
        "Otters, 2031\nKim, Ben\nVo, Cleo\nÖz, Dara",
        "1. Kim, Jr., Ben\n2. Vo, Cleo\n3. Öz, Dara",
        "Kim, Ben; Vo, Cleo; Öz, Dara",
        "Apellido(s),Nombre(s)\nKim Paz,Ben\nVo,Cleo\nÖz,Dara",
        "Apellido paterno;Apellido materno;Nombre\nKim;Paz;Ben\nVo;Ruiz;Cleo\nÖz;Gil;Dara",
        "Primer nombre,Segundo nombre,Primer apellido\nBen,Al,Kim\nCleo,Jo,Vo\nDara,Vi,Öz",
        "Apellidos y nombres\nKim Paz, Ben\nVo, Cleo\nÖz, Dara",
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
        "First,Last,Preferred name\nBenjamin,Kim,Ben\nCleo,Vo,n/a\nDara,Öz,",
        "Legal first name,Usual first name,Legal surname\nBenjamin,Ben,Kim\nCleo,,Vo\nDara,,Öz",
        "Surname,Forename,Preferred surname\nLee,Ben,Kim\nVo,Cleo,\nÖz,Dara,",
        "Preferred Name,Preferred Surname,First,Last\nBen Kim,Kim,Ben,Lee\n,,Cleo,Vo\n,,Dara,Öz",
        'Nickname,First,Last\nBen Kim,Benjamin,Kim Paz\n"Vo, Cleo",Cleo,Vo\n,Dara,Öz',
        "Preferred last name,First name,Last name\nKim,Ben,Lee\n,Cleo,Vo\n,Dara,Öz",
        "First Name [Required],Last Name [Required]\nBen,Kim\nCleo,Vo\nDara,Öz",
        "sep=;\nFirst;Last\nBen;Kim\nCleo;Vo\nDara;Öz",
        "APELLIDOS Y NOMBRES\nKim Paz Ben\nVo del Río Cleo\nÖz Dara",
        "Nombres y apellidos\nBen Kim Paz\nCleo Vo de la Cruz\nDara Öz",
        "First and last name\nBen Kim\nCleo van Dam\nDara Öz",
        "Apellido 1,Apellido 2,Nombre 1,Nombre 2\nKim,Paz,Ben,Al\nVo,,Cleo,\nÖz,Gil,Dara,Vi",
        "Ap. paterno,Ap. materno,Nombres\nKim,Paz,Ben\nVo,,Cleo\nÖz,Gil,Dara",
        "STUDENTFIRSTNAME,STUDENTLASTNAME\nBen,Kim\nCleo,Vo\nDara,Öz",
        "Stu. First,Stu. Last,G1 First,G1 Last\nBen,Kim,Jo,Wu\nCleo,Vo,Al,Ng\nDara,Öz,Vi,Li",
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
    assert only("\n".join(names)).names == list(names)


@pytest.mark.parametrize(
    ("heading", "belongs", "others"),
    [
        ("role", "Student", ["faculty", "Student teacher", "librarian"]),
        ("Position", "pupil", ["Head", "TA"]),
        ("Who", "Student", ["Nurse"]),
        ("User type", "", ["Teacher", "administrator"]),
        ("Enrolment status", "Active", ["Transferred", "Moved away", "Waitlist", "Pre-enrolled"]),
        ("Status [READ ONLY]", "Enrolled", ["Suspended"]),
        ("Status", "", ["Withdrawn", "Transferred"]),
        ("Enrolled?", "Y", ["N"]),
        ("Currently enrolled", "Yes", ["No"]),
        ("Is student", "Yes", ["No"]),
        ("Withdrawn", "No", ["Yes"]),
        ("Active", "TRUE", ["FALSE"]),
        ("Kind of user", "LEARNER", ["CLASS_COACH", "ADMIN"]),
        ("Role", "", ["Assistant coach", "School counselor"]),
        ("Rol", "Estudiante", ["Docente", "Psicóloga"]),
        ("Tipo de usuario", "Alumna", ["Profesor"]),
        ("Estado", "Matriculado", ["Retirado", "Sin continuidad"]),
        ("Situación de matrícula", "", ["Baja", "Trasladado", "Cancelada"]),
        ("Leaving date", "", ["13/06/2026", "2026-06-12 00:00:00", "12 June 2026", "Moved"]),
        (
            "Date left",
            "n/a",
            ["6/13/26", "12-Jun-26", "Friday, June 12th, 2026", "12 de junio de 2026"],
        ),
        ("Exit Date", "06/11/2027", ["09/04/2026"]),
        ("Withdrawal date", "2026-06-30", ["2026-03-02"]),
        ("Fecha de baja", "1900-01-01", ["02-03-2026"]),
    ],
)
def test_where_a_column_says_who_belongs_only_they_are_ticked(heading, belongs, others):
    rows = [f"{name},{belongs}" for name in FIRST_NAMES] + [f"Jo,{other}" for other in others]
    assert only("\n".join([f"First name,{heading}", *rows])).names == FIRST_NAMES


@pytest.mark.parametrize("status", ["", "Active - part time", "Newly enrolled", "Returning"])
def test_other_ways_to_be_enrolled_stay_ticked(status):
    assert only(f"Name,Status\nBen,Active\nCleo,{status}\nDara,Active").names == FIRST_NAMES


def ticked_and_asked_about(heading, cells, today=date(2026, 9, 21)):
    rows = [f'{name},"{cell}"' for name, cell in zip(FIRST_NAMES, cells, strict=True)]
    (sheet,) = roster.read("\n".join([f"First name,{heading}", *rows]), today)
    return sheet.names, [one.name for one in sheet.entries(sheet.guess) if one.is_unclear]


@pytest.mark.parametrize(
    ("heading", "cells", "asked"),
    [
        ("Enrolment Status", ["Single Registration", "Single Registration", "Current - Main"], []),
        ("Student Type", ["Regular", "IEP", "Regular"], ["Cleo"]),
        ("Student Type", ["Regular", "Transfer", "Staff child"], ["Cleo"]),
        ("Student Type", ["Student", "Head Start", "New"], ["Cleo"]),
        ("Type", ["A", "B", "B"], ["Cleo", "Dara"]),
        ("Type", ["Bus", "Car", "Bus"], []),
        ("Status", ["A", "P", "T"], ["Cleo", "Dara"]),
        ("Role", ["Student", "", "Student"], ["Cleo"]),
        ("Who", ["Student", "Visitor", "Student"], ["Cleo"]),
        ("Leaving date", ["", "12 June", "46185"], ["Cleo", "Dara"]),
    ],
)
def test_a_status_that_is_not_understood_stays_ticked_and_is_asked_about(heading, cells, asked):
    assert ticked_and_asked_about(heading, cells) == (FIRST_NAMES, asked)


def test_beside_a_for_active_i_is_for_inactive():
    assert ticked_and_asked_about("Status", ["A", "I", "A"]) == (["Ben", "Dara"], [])


@pytest.mark.parametrize(
    "day", ["June 4, 2027", "4 Jun 2027", "4-Jun-27", "4 de junio de 2027", "2027-06-04T00:00:00Z"]
)
def test_a_leaving_date_to_come_is_known_however_it_is_written(day):
    assert ticked_and_asked_about("Exit Date", ["", day, ""]) == (FIRST_NAMES, [])


def test_a_date_or_a_class_that_starts_with_a_number_is_not_cut_as_a_bullet():
    sheet = only("ID,Name,Class,Exit date\n71,Ben,4-B,\n72,Cleo,4 C,4 Jun 2026\n73,Dara,5-B,")
    entries = sheet.entries(sheet.guess._replace(school_class=2))
    assert [one.school_class for one in entries if not one.doubt] == ["4-B", "5-B"]


def test_a_date_that_may_be_past_or_to_come_stays_ticked_and_is_asked_about():
    found = ticked_and_asked_about("Exit Date", ["", "06/01/2027", "01/01/2027"], date(2027, 1, 10))
    assert found == (["Ben", "Cleo"], ["Cleo"])


def test_a_middle_name_after_a_second_comma_does_not_keep_the_surname_whole():
    assert only('Name\n"Moreno, Ava, Rose"\n"Kim, Ben"').names == ["Ava Rose M.", "Ben K."]


@pytest.mark.parametrize("heading", ["IEP status", "Notes", "Has a sibling"])
def test_a_column_about_something_else_unticks_nobody(heading):
    assert only(f"First name,{heading}\nBen,Active\nCleo,yes\nDara,no").names == FIRST_NAMES


@pytest.mark.parametrize(
    "last_line",
    [
        *("Boys: 2", "Girls 1", "Printed by J. Tran", "Report generated 3 May", "Confidential"),
        *("Teacher: Ms Tran", "Page 1 of 1", "Please return this to the office"),
        *("Test,Student", "Student,Test", "Boys,2", "Class teacher,Mrs Tran", "Run on 3 May"),
    ],
)
def test_a_footer_or_a_test_student_is_not_ticked(last_line):
    assert only(f"First,Last\nBen,Kim\nCleo,Vo\nDara,Öz\n,\n{last_line}").names == WITH_INITIALS


@pytest.mark.parametrize("name", ["Chosen", "Given", "Scholar", "Kid"])
@pytest.mark.parametrize("heading", [[], ["Name"]])
def test_a_child_whose_name_could_be_a_heading_is_a_child(heading, name):
    for names in ([name, *FIRST_NAMES], ["Ben", name, "Cleo"]):
        assert only("\n".join(heading + names)).names == names


def test_no_heading_is_looked_for_in_the_middle_of_a_plain_list():
    assert only("Ben\nCleo\nNome\nDara").names == ["Ben", "Cleo", "Nome", "Dara"]


def test_every_row_is_there_with_the_reason_for_not_ticking_it():
    sheet = only(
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
    assert [(entry.name, entry.doubt) for entry in sheet.entries(sheet.guess)] == [
        ("Otters", "title"),
        ("Jo T.", "not-a-pupil"),
        ("Ben K.", ""),
        ("Ben K.", "repeat"),
        ("Ben K.", ""),
        ("Cleo V.", "not-enrolled"),
        ("Öz", "no-name"),
        ("x" * 41, "too-long"),
    ]


def test_columns_that_hold_no_names_go_no_further():
    assert "2021" not in repr(only("Name,Born,Email\nBen,2021-03-04,b2021@example.org"))


def test_identical_rows_without_an_id_are_two_children():
    assert only("First,Last\nBen,Kim\nBen,Kim").names == ["Ben K.", "Ben K."]


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        ("Name,Name\nBen,Jo", ["Ben"]),
        ("First,Last,First,Last\nBen,Kim,Jo,Wu", ["Ben K."]),
        ("Kim,Ben,2021-03-04\nVo,Cleo,2021-05-06", ["Ben K.", "Cleo V."]),
        ("71\tKim\tBen\n72\tVo\tCleo", ["Ben K.", "Cleo V."]),
        ("Ben, Otters\nCleo, Otters\nDara, Otters", FIRST_NAMES),
        ("Garcia, Ana\nLopez, Ana\nKim, Ben\nVo, Ben", ["Ana G.", "Ana L.", "Ben K.", "Ben V."]),
        ("Garcia,Ana\nLopez,Ana\nKim,Ben\nVo,Ben", ["Ana G.", "Ana L.", "Ben K.", "Ben V."]),
        ("Parent name,Little one\nJo,Ben", ["Ben"]),
        ("Member name,Age\nBen,5", ["Ben"]),
        ("Surname\nKim", []),
        ("Parent name\nJo Wu", []),
        ("Teacher,Email\nJo Wu,jo@example.org", []),
        ("Student name,Emergency contact\n,Jo Wu", []),
    ],
)
def test_an_unclear_list_is_known_to_be_one(text, guess):
    sheet = read(text)[0]
    assert (sheet.names, sheet.is_sure) == (guess, False)


def test_a_grid_of_names_can_be_taken_cell_by_cell():
    assert read("Ben\tCleo\nDara\tEli")[1].names == [*FIRST_NAMES, "Eli"]


@pytest.mark.parametrize("text", ["First name,Last name\n", "71\n72\n73", "Student ID\n71\n72"])
def test_a_list_without_names_says_how_to_list_them(text):
    with pytest.raises(RosterError, match=r"No children’s names.*one name on each line"):
        read(text)


def test_nina_and_nino_are_children_and_not_headings():
    assert only("Nina\nNino\nAda").names == ["Nina", "Nino", "Ada"]


def test_a_child_who_will_leave_later_is_still_in_the_class():
    assert only("Name,Leaving date\nBen,\nCleo,2026-12-18\nDara,").names == FIRST_NAMES


@pytest.mark.parametrize(
    "surname",
    ["Kinder", "Male", "Child", "Last", "Class", "Room", "Page", "Date", "Null", "Maestro", "Boys"],
)
@pytest.mark.parametrize(
    "layout", ["{}, Ava", "{}, Ava\nVo, Ben", "Vo, Ben\n{}, Ava", "Last,First\n{},Ava\nVo,Ben"]
)
def test_a_surname_that_is_also_a_word_is_a_surname(surname, layout):
    assert f"Ava {surname[0]}." in read(layout.format(surname))[0].names


@pytest.mark.parametrize("name", ["Nia", "Stu", "Nick", "Christian", "Rut", "Boyd", "निमा"])
def test_a_first_name_that_is_like_a_heading_is_a_first_name(name):
    assert only(f"{name}\nBen").names == [name, "Ben"]
    assert only(f"First,Last\n{name},Kim").names == [f"{name} K."]


def test_two_words_with_a_comma_are_one_child_and_can_be_taken_as_two():
    assert [sheet.names for sheet in read("Kim, Ben")] == [["Ben K."], ["Kim", "Ben"]]


def numbers_in(text):
    sheet = only(text)
    return [entry.number for entry in sheet.entries(sheet.guess)]


@pytest.mark.parametrize(
    "heading", ["Pupil no", "Student_Number", "sourcedId", "UPN", "Nº de matrícula", "ID"]
)
def test_a_pupil_number_is_the_same_however_a_spreadsheet_writes_it(heading):
    assert numbers_in(f"{heading},Name\n0071,Ben\n72.0,Cleo") == ["71", "72"]


@pytest.mark.parametrize(
    "text",
    [
        "Student no,Name\n1,Ben\n2,Cleo",
        "ID,Name\n3,Ben\n1,Cleo",
        "No.,Name\n71,Ben\n72,Cleo",
        "School ID,Name\n71,Ben\n72,Cleo",
        "ID,Name\n999,Ben\n999,Cleo",
        "ID,Name\npending,Ben\n,Cleo",
    ],
)
def test_row_numbers_and_shared_numbers_are_not_pupil_numbers(text):
    assert numbers_in(text) == ["", ""]
