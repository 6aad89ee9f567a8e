"""Reading Tupperbox and PluralKit exports, sound and crooked."""

import json

import pytest

from bot.i18n import LANGUAGES, locale
from engine.errors import Refusal
from engine.formats.proxy_exports import MAX_EXPORT_BYTES, Speaker, read_export, read_if_export
from engine.sheets.reading.decoding import decode
from engine.text.prefixes import split_by_speaker
from tests.support.exports import PORTRAIT, member, pluralkit, tupper, tupperbox

SAMPLE = tupperbox(tupper("Hélène", "h:", "", "{", "}", avatar_url=PORTRAIT))


def left_out(export):
    assert all(locale(language)(phrase) for language in LANGUAGES for phrase in export.left_out)
    return [phrase.key for phrase in export.left_out]


def test_a_nick_is_the_name_and_what_else_showed_in_a_post_is_listed_as_left_out():
    forge = {"name": "forge_v2", "nick": "Le Forgeron", "tag": "| PNJ", "show_brackets": True}
    export = read_export(json.dumps({"tuppers": [forge], "groups": [{"id": 1, "tag": "[Ville]"}, 3]}))
    assert export.speakers == (Speaker("Le Forgeron", "forge_v2"),)
    assert left_out(export) == ["import-left-tag", "import-left-shown-prefix", "import-left-shared-tag"]
    system = read_export(json.dumps({"tag": "| Nous", "members": [{"name": "Ada"}]}))
    assert left_out(system) == ["import-left-shared-tag"] and system.left_out[0].values["tag"] == "| Nous"


def export_in_file(data):
    return read_if_export(decode(data, MAX_EXPORT_BYTES))


@pytest.mark.parametrize(
    "encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_every_encoding_reads_the_same(encoding):
    expected = (Speaker("Hélène", None, ("h:", "{text}"), PORTRAIT),)
    assert export_in_file(SAMPLE.encode(encoding)).speakers == expected


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b"// mine\n" + SAMPLE.encode(), "export-broken"),
        (SAMPLE[:40].encode(), "export-broken"),
        (SAMPLE.encode() + b"\0\0", "export-broken"),
        (b'{"tuppers": null}', "export-misshapen"),
        (b'{"members": {"name": "A"}}', "export-misshapen"),
        (b'[{"tuppers": []}]', "export-misshapen"),
        (b'{"tuppers": []}', "export-empty"),
        (b'{"tuppers": ' + b"[" * 50_000, "export-misshapen"),
        (b'{"tuppers": [' + b"[]," * 200_000 + b"1]}", "export-misshapen"),
        (b'{"tuppers": [' + b"9" * 5000 + b"]}", "export-misshapen"),
        (b'{"tuppers": [' + b"{}," * 5000 + b"{}]}", "export-too-many"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_faulty_file_is_refused_by_name(data, key):
    with pytest.raises(Refusal) as refused:
        export_in_file(data)
    assert refused.value.key == key and locale("fr")(refused.value.phrase)


def test_a_sheet_is_no_export_whatever_it_names():
    sheet = {"system": "free", "name": "Ada", "traits": {}, "rolls": {"members": "1d6"}}
    assert export_in_file(json.dumps(sheet).encode()) is None
    assert export_in_file(b'Nom : Ada\n"members": 3') is None


def test_a_field_of_the_wrong_type_costs_only_itself():
    entries = [
        None,
        {"name": ["A"]},
        {"name": "B\0\ud800", "brackets": "b:", "avatar_url": 3},
        tupper(7, "c:", None, 1, 2, "d:"),
    ]
    export = read_export(json.dumps({"tuppers": entries}))
    assert export.speakers == (Speaker("B"), Speaker("7", None, ("c:",)))
    assert left_out(export) == [
        *["import-nameless"] * 2,
        "import-left-prefix",
        "import-left-portrait",
        *["import-left-prefix"] * 2,
    ]


@pytest.mark.parametrize(
    "url",
    [
        "http://a.example/p.png",
        "attachment://p.png",
        "https://",
        "https://a b.example",
        "https://[",
        "https://u:p@a.example/",
        f"https://a.example/{'p' * 1000}",
    ],
    ids=range(7),
)
def test_only_an_https_address_is_a_portrait(url):
    export = read_export(tupperbox(tupper("A", avatar_url=url)))
    assert export.speakers == (Speaker("A"),) and left_out(export) == ["import-left-portrait"]


@pytest.mark.parametrize(
    "pair", [("b: ", None), (None, " -b"), ("[", "]"), ("b ", " b"), ("", " e"), ("🍺", None), ("B :", "")]
)
def test_a_post_that_the_other_bot_took_is_taken_here(pair):
    ((prefix,),) = [speaker.prefixes for speaker in read_export(pluralkit(member("B", pair))).speakers]
    post = f"{pair[0] or ''}Bonsoir{pair[1] or ''}"
    assert [post[start:end] for _, start, end in split_by_speaker(post, [(prefix, 1)], None)] == ["Bonsoir"]


def test_a_display_name_comes_first_and_a_private_name_never_stands_in():
    private = {"name_privacy": "private"}
    export = read_export(
        pluralkit(
            member(
                "jo", display_name="Joanne", avatar_url="https://a.example/1", webhook_avatar_url=PORTRAIT
            ),
            member("Max", display_name="Max, 24 ans"),
            member("Caché", display_name="Sam, 30 ans", privacy=private),
            {"name": "Ancien", "prefix": "a:", "suffix": None},
        )
    )
    assert export.speakers == (
        Speaker("Joanne", "jo", (), PORTRAIT),
        Speaker("Max"),
        Speaker("Ancien", None, ("a:",)),
    )
    assert left_out(export) == ["import-left-name"] * 2
