"""What a column's heading says the column holds."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from .limits import HEADER_DEPTH, TABLE_WIDTH
from .names import name_key, words_of

LONGEST_HEADING = 60


class ColumnKind(Enum):
    NAME = auto()
    FIRST = auto()
    LAST = auto()
    PREFERRED = auto()
    PREFERRED_LAST = auto()
    ID = auto()
    STANDING = auto()
    LEFT = auto()
    OTHER = auto()
    UNKNOWN = auto()


NAME_KINDS = {ColumnKind.NAME, ColumnKind.FIRST, ColumnKind.LAST, ColumnKind.PREFERRED}


def _any_of(vocabulary: str) -> str:
    return "|".join(words_of(vocabulary))


CHILD = _any_of("""
    student students pupil pupils child childs children kid kids learner learners scholar
    élève élèves enfant alumno alumnos alumna alumnas alumnoa alumnosas estudiante estudiantes
    niños niñoa aluno alunos alunno studente
    Schüler Schülerin Schülers Kind Kindes leerling elev uczeń öğrenci μαθητής ученик
    الطالب 学生 學生 학생
""")
NAME = _any_of("""
    name names nom noms nombre nombres nome naam namn navn nafn nimi ad adi isim
    ονοματεπώνυμο фио اسم الاسم 姓名 名字 氏名 名前 이름 성명 नाम
""")
FIRST = _any_of("""
    first given forename forenames christianname fname prénom prénoms Vorname Vornamen voornaam
    förnamn fornavn etunimi imię jméno primernombre nombrepila primeironome όνομα имя الأول 名
""")
LAST = _any_of("""
    last family surname surnames lname lastinitial surnameinitial famille apellido apellidos
    primerapellido apellido1 apellidopaterno sobrenome apelido cognome Nachname Familienname
    achternaam efternamn etternavn efternavn sukunimi nazwisko příjmení soyad soyadi επώνυμο
    фамилия العائلة 姓
""")
PREFERRED = _any_of(
    "preferred nickname knownas goesby chosen usual used preferido apodo Rufname roepnaam"
)
# Alone, "niño" and "niña" are no headings: without their accents they are children's names.
QUALIFIER = _any_of("legal full display sortable complet completo completos niño niña")
NUMBER = _any_of("id number no num")
ADULT = _any_of("""
    parent guardian teacher mother father carer caregiver contact emergency staff aide assistant
    admin faculty principal relative proctor tutor instructor doctor enseignant professeur
    responsable padre madre maestr profesor docente apoderado acudiente representante
    Eltern Lehrer Mutter Vater ouder leerkracht
""")
DETAIL = _any_of("""
    class classroom classe clase Klasse room homeroom school course section group grade year age
    gender sex dob birth birthday birthdate date email mail phone address middle user username
    login password notes comments allergies grado grupo edad sexo género fecha nacimiento correo
    teléfono dirección segundo materno observaciones
""")

LINKING_WORDS = set(words_of("s of the and de del la du des do da l et y e und"))
# Headings in some language, but children's names too: not enough to make a row the header.
ALSO_NAMES = {"ad", "adi", "nimi", "kid", "chosen", "given", "scholar"}

NAME_HEADING = re.compile(
    f"(?:(?P<first>{FIRST})|(?P<last>{LAST})|(?P<preferred>{PREFERRED})"
    f"|(?P<name>{NAME}|{CHILD})|{QUALIFIER})+"
)
ID_HEADING = re.compile(f"(?:{CHILD})(?:{NUMBER})|(?:sourced|sis|sisuser|user)?id|upn")
STANDING_HEADING = re.compile(
    f"is(?:{CHILD})|(?:is|currently|user|account|member|person|enrol+ment|registration|primary|{CHILD})*"
    "(?:roles?|rol|status|type|position|category|enrol+(?:ed|ment)|active|onroll|enableduser)"
)
OTHER_HEADING = re.compile(rf"\b(?:{ADULT})|\b(?:{DETAIL}|{NUMBER})(?:name)?\b")


def kind_of(heading: str) -> ColumnKind:
    if len(heading) > LONGEST_HEADING:
        return ColumnKind.UNKNOWN
    words = [word for word in words_of(heading) if word not in LINKING_WORDS]
    # Joined, "First name", "first_name" and "FirstName" are one heading.
    joined = "".join(words)
    if found := NAME_HEADING.fullmatch(joined):
        return _kind_of_name(found)
    if ID_HEADING.fullmatch(joined):
        return ColumnKind.ID
    if STANDING_HEADING.fullmatch(joined):
        return ColumnKind.STANDING
    if joined in ("withdrawn", "left", "leaver", "inactive", "suspended", "archived"):
        return ColumnKind.LEFT
    if OTHER_HEADING.search(" ".join(words)):
        return ColumnKind.OTHER
    if remarked := re.fullmatch(r"([^(\[]+)[(\[][^(\[]*[)\]]", heading):
        return kind_of(remarked[1])
    return ColumnKind.UNKNOWN


def _kind_of_name(found: re.Match[str]) -> ColumnKind:
    if found["last"] and found["preferred"]:
        return ColumnKind.PREFERRED_LAST
    if found["last"]:  # A "last name" is a surname, but "nombre y apellido" is both.
        is_whole = found["first"] or ("nombre" in found[0] and "apellido" in found[0])
        return ColumnKind.NAME if is_whole else ColumnKind.LAST
    if found["preferred"]:
        return ColumnKind.PREFERRED
    if found["first"]:
        return ColumnKind.FIRST
    return ColumnKind.NAME if found["name"] else ColumnKind.UNKNOWN


def heads_names(cell: str) -> bool:
    return kind_of(cell) in NAME_KINDS and name_key(cell) not in ALSO_NAMES


def header_strength(row: Sequence[str]) -> int:
    """How many of the row's cells are known headings, or 0 when it is no header."""
    cells = [cell for cell in row[:TABLE_WIDTH] if cell]
    # "Grade" is a heading, but "Grade 1" and "Teacher: Ms Lee" are not.
    known = sum(
        kind_of(cell) is not ColumnKind.UNKNOWN for cell in cells if not re.search(r"\d|@|: ", cell)
    )
    if any(map(heads_names, cells)):
        return max(known, 1)
    if known > 1 and 2 * known >= len(cells):
        return known
    return int(any(_is_heading_alone(cell, has_neighbours=len(cells) > 1) for cell in cells))


def _is_heading_alone(cell: str, has_neighbours: bool) -> bool:
    """Whether a cell such as "Parent name" or "Student ID" is enough to mark the header."""
    kind = kind_of(cell)
    says_name = ":" not in cell and "name" in words_of(cell[:LONGEST_HEADING])
    return kind is ColumnKind.ID or (says_name and (has_neighbours or kind is ColumnKind.OTHER))


def find_header(rows: Sequence[Sequence[str]]) -> int | None:
    """The index of the header row, which titles may precede."""

    def rank(index: int) -> tuple[bool, bool, int]:
        row = rows[index]
        is_wide = sum(map(bool, row)) > 1
        return any(map(heads_names, row[:TABLE_WIDTH])), is_wide, header_strength(row)

    top = rows[:HEADER_DEPTH]
    candidates = [
        index
        for index, row in enumerate(top)
        if header_strength(row) and not _names_a_role(row, top) and not _is_in_a_list(index, top)
    ]
    return max(candidates, key=rank, default=None)


def _is_in_a_list(index: int, rows: Sequence[Sequence[str]]) -> bool:
    """One word, below two names, is a name too, whatever it means in some language."""
    *above, word = (" ".join(row).strip() for row in rows[: index + 1])
    is_doubtful = word.isalpha() and not re.search("name|student|pupil|child", word.lower())
    return is_doubtful and sum(line.isalpha() for line in above) > 1


def _names_a_role(row: Sequence[str], rows: Sequence[Sequence[str]]) -> bool:
    """Whether the row's only heading is a value, like the "student" beside every child's name."""
    return header_strength(row) == 1 and any(
        cell == neighbour and heads_names(cell)
        for other in rows
        if other != row
        for cell, neighbour in zip(row[1:TABLE_WIDTH], other[1:], strict=False)
    )
