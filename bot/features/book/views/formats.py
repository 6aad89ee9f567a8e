"""The three formats of a book. Each writes headings, posts and rolls, then makes a file of a volume."""

import base64
import io
import uuid
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from importlib.resources import files

from bot.features.book.views import markup
from bot.features.book.views.markup import escape_html
from bot.features.book.views.parsing import RollText
from bot.i18n import Locale, escape

_STYLE = (files("bot.features.book.views") / "style.css").read_text(encoding="utf-8")


@dataclass(frozen=True, slots=True)
class Speaker:
    """A character or a member who speaks in the book. Two are the same if their name and id are."""

    name: str
    character_id: int | None = None
    portrait: bytes | None = field(default=None, compare=False)


@dataclass(slots=True)
class Chapter:
    """A chapter's title, and its body so far in the book's format."""

    title: str
    body: io.BytesIO = field(default_factory=io.BytesIO)


@dataclass(slots=True)
class Volume:
    """The contents of one file of a book. `cast` holds its speakers, in the order in which they appear."""

    title: str
    notes: list[str]
    cast: dict[Speaker, None] = field(default_factory=dict)
    chapters: list[Chapter] = field(default_factory=list)


class Markdown:
    """The Markdown format, and the base of the other two."""

    extension = "md"

    def __init__(self, t: Locale) -> None:
        self.t = t

    def cast_size(self, speaker: Speaker) -> int:
        """Return the most bytes that a speaker adds to a volume's list of characters."""
        return 600

    def speaker_heading(self, speaker: Speaker) -> str:
        """Return the heading that stands above a speaker's posts."""
        return f"### {_escape_markdown(speaker.name)}\n\n"

    def format_post(self, text: str, rolls: Sequence[RollText] = ()) -> str:
        """Return a post in this format, with its rolls at their anchors."""
        return f"{markup.to_markdown(text, rolls)}\n\n"

    def format_roll(self, text: str, is_hidden: bool = False) -> str:
        """Return the line of a roll that belongs to no post."""
        return self.format_post("", [RollText(text, is_hidden)])

    def build_file(self, volume: Volume) -> bytes:
        """Return a volume as a file: its title, its notes, its list of characters, and its chapters."""
        cast = "".join(f"- {_escape_markdown(speaker.name)}\n" for speaker in volume.cast)
        notes = "".join(f"*{note}*\n\n" for note in volume.notes)
        head = f"# {_escape_markdown(volume.title)}\n\n{notes}## {self.t.plain('book-cast')}\n\n{cast}\n"
        chapters = (
            part for c in volume.chapters for part in (f"## {c.title}\n\n".encode(), c.body.getvalue())
        )
        return b"".join((head.encode(), *chapters))


def _escape_markdown(text: str) -> str:
    return str(escape(text)).replace("&", "\\&")


class Html(Markdown):
    """The format of one web page, which holds its own style and portraits."""

    extension = "html"

    def cast_size(self, speaker: Speaker) -> int:
        """Return the most bytes that a speaker adds to a volume, with its portrait in Base64."""
        return 900 + len(speaker.portrait or b"") * 4 // 3

    def _avatar(self, speaker: Speaker) -> str:
        """Return the element that shows a speaker's portrait, or else its initial."""
        if speaker.portrait:
            return f'<span class="face c{speaker.character_id}" aria-hidden="true"></span>'
        return f'<span class="face" aria-hidden="true">{escape_html(speaker.name[:1].upper())}</span>'

    def speaker_heading(self, speaker: Speaker) -> str:
        """Return the heading that stands above a speaker's posts, with its portrait."""
        return f"<h3>{self._avatar(speaker)}{escape_html(speaker.name)}</h3>\n"

    def format_post(self, text: str, rolls: Sequence[RollText] = ()) -> str:
        """Return a post as HTML, with its rolls at their anchors."""
        return f"{markup.to_html(text, rolls)}\n"

    def _title_page(self, volume: Volume) -> str:
        """Return the HTML of a volume's title, its notes and its list of characters."""
        notes = "".join(f'<p class="note">{escape_html(note)}</p>' for note in volume.notes)
        cast = "".join(
            f"<li>{self._avatar(speaker)}{escape_html(speaker.name)}</li>" for speaker in volume.cast
        )
        heading = f"<h2>{self.t.plain('book-cast')}</h2>"
        return f'<h1>{escape_html(volume.title)}</h1>{notes}{heading}<ul class="cast">{cast}</ul>'

    def _table_of_contents(self, volume: Volume, target: str) -> str:
        """Return the HTML of the list of chapters. `target` is their address, with `{}` for the index."""
        items = (
            f'<li><a href="{target.format(n)}">{c.title}</a></li>' for n, c in enumerate(volume.chapters)
        )
        return f"<h2>{self.t.plain('book-contents')}</h2><ol>{''.join(items)}</ol>"

    def build_file(self, volume: Volume) -> bytes:
        """Return a volume as one HTML file."""
        # As a style, a portrait is held once however often it is shown.
        faces = "".join(
            f".c{key}{{background-image:url(data:image/png;base64,{base64.b64encode(picture).decode()})}}"
            for key, picture in _portraits(volume).items()
        )
        contents = (
            f"<nav>{self._table_of_contents(volume, '#chapter{}')}</nav>" if volume.chapters[1:] else ""
        )
        head = (
            f'<!DOCTYPE html>\n<html class="page" lang="{self.t.language}"><head><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            '<meta http-equiv="Content-Security-Policy"'
            " content=\"default-src 'none'; style-src 'unsafe-inline'; img-src data:\">"
            f"<title>{escape_html(volume.title)}</title><style>{_STYLE}{faces}</style></head>"
            f"<body>{self._title_page(volume)}{contents}\n"
        )
        pieces = [head.encode()]
        for number, chapter in enumerate(volume.chapters):
            opening = f'<section id="chapter{number}"><h2>{chapter.title}</h2>\n'
            pieces += [opening.encode(), chapter.body.getvalue(), b"</section>\n"]
        return b"".join((*pieces, b"</body></html>\n"))


def _portraits(volume: Volume) -> dict[int | None, bytes]:
    """Return the portraits of a volume's speakers, by character id."""
    return {speaker.character_id: speaker.portrait for speaker in volume.cast if speaker.portrait}


class Epub(Html):
    """The EPUB 3 format, for e-readers."""

    extension = "epub"
    _TYPES = (("xhtml", "application/xhtml+xml"), ("png", "image/png"), ("css", "text/css"))

    def _avatar(self, speaker: Speaker) -> str:
        """Return the image of a speaker's portrait, or else its initial."""
        if speaker.portrait:
            return f'<img class="face" src="c{speaker.character_id}.png" alt=""/>'
        return super()._avatar(speaker)

    def _page(self, title: str, body: str) -> bytes:
        """Return an XHTML document with that title and body."""
        return (
            '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE html>\n'
            '<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops"'
            f' lang="{self.t.language}" xml:lang="{self.t.language}">'
            f"<head><title>{escape_html(title)}</title>"
            f'<link rel="stylesheet" href="style.css"/></head><body>{body}</body></html>'
        ).encode()

    def _files(self, volume: Volume) -> Iterator[tuple[str, bytes]]:
        """Yield the name and content of each page, style sheet and portrait of a volume."""
        yield "front.xhtml", self._page(volume.title, self._title_page(volume))
        contents = f'<nav epub:type="toc">{self._table_of_contents(volume, "chapter{}.xhtml")}</nav>'
        yield "nav.xhtml", self._page(volume.title, contents)
        for number, chapter in enumerate(volume.chapters):
            body = f"<h2>{chapter.title}</h2>{chapter.body.getvalue().decode()}"
            yield f"chapter{number}.xhtml", self._page(chapter.title, body)
        yield "style.css", _STYLE.encode()
        yield from ((f"c{key}.png", picture) for key, picture in _portraits(volume).items())

    def _package(self, volume: Volume, names: list[str]) -> str:
        """Return the OPF document, which gives the book's metadata and lists these files."""
        items = "".join(
            f'<item id="{name}" href="{name}" media-type="{dict(self._TYPES)[name.rpartition(".")[2]]}"'
            + (' properties="nav"/>' if name == "nav.xhtml" else "/>")
            for name in names
        )
        spine = "".join(f'<itemref idref="{name}"/>' for name in names if name.endswith(".xhtml"))
        return (
            '<?xml version="1.0" encoding="utf-8"?>\n'
            '<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id">'
            '<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">'
            f'<dc:identifier id="id">{uuid.uuid4().urn}</dc:identifier>'
            f"<dc:title>{escape_html(volume.title)}</dc:title>"
            f"<dc:language>{self.t.language}</dc:language>"
            f'<meta property="dcterms:modified">{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}</meta>'
            f"</metadata><manifest>{items}</manifest><spine>{spine}</spine></package>"
        )

    def build_file(self, volume: Volume) -> bytes:
        """Return a volume as an EPUB archive."""
        names = []
        with zipfile.ZipFile(bound := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("mimetype", "application/epub+zip", zipfile.ZIP_STORED)
            archive.writestr(
                "META-INF/container.xml",
                '<?xml version="1.0"?>\n'
                '<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>'
                '<rootfile full-path="book/book.opf" media-type="application/oebps-package+xml"/>'
                "</rootfiles></container>",
            )
            for name, content in self._files(volume):
                archive.writestr(f"book/{name}", content)
                names.append(name)
            archive.writestr("book/book.opf", self._package(volume, names))
        return bound.getvalue()


FORMATS = {"html": Html, "epub": Epub, "markdown": Markdown}
