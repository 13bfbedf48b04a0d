"""Markdown as HTML. This is the only module that imports the libraries for that."""

import doctest
import posixpath
import re
from collections.abc import Callable, Iterator, Sequence
from html import escape
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.anchors import anchors_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

from mlbook.apps.catalog import Chapter
from mlbook.apps.pages.blocks import Writer, cell_text, scrolling, table_html
from mlbook.apps.pages.code import definitions, highlighted
from mlbook.apps.pages.links import anchor, link
from mlbook.apps.pages.pictures import TextPicture
from mlbook.apps.pages.reading import read
from mlbook.apps.pages.tested import first_test

PageFor = Callable[[str], str | None]  # the address of a file's page, if it has one
Env = dict[str, bool]  # what markdown-it hands on to each rule


class Heading(NamedTuple):
    words: str
    anchor: str


class Mention(NamedTuple):
    """The place in a text, by its anchor, that links to a file, or to one line of it."""

    place: str
    path: str
    line: int | None = None


class Passage(NamedTuple):
    """What stands between one heading and the next, without markup. `words` leaves out code."""

    heading: Heading
    words: str
    bold: list[str]
    tables: list[list[list[str]]]


class Section(NamedTuple):
    """What stands under a second-level heading. A text's opening has no heading."""

    heading: str
    body: str
    topics: Sequence[Heading] = ()  # the third-level headings in it

    @property
    def html(self) -> str:
        if not self.heading:
            return self.body
        return f'<h2 id="{anchor(self.heading)}">{escape(self.heading)}</h2>\n{self.body}'


class Text(NamedTuple):
    title: str
    sections: list[Section]
    mentions: list[Mention]

    @property
    def html(self) -> str:
        return "\n".join(section.html for section in self.sections)


def chapter_text(chapter: Chapter, page_for: PageFor, writer: Writer) -> Text:
    """The text, with its formulas typeset and each function that it links to shown in place."""
    return ChapterRenderer(chapter, page_for, writer).text()


def passages(path: str) -> list[Passage]:
    """A text, cut at its headings. The first passage is under the title, and has no anchor."""
    title, *blocks = SyntaxTreeNode(_markdown().parse(read(path))).children
    found = []
    for heading, inside in _under_headings(blocks, "h2", "h3"):
        nodes = [node for block in inside for node in block.walk()]
        words = " ".join(node.content for node in nodes if node.type == "text")
        bold = [_words(node) for node in nodes if node.type == "strong"]
        tables = [_cells(node, _words) for node in nodes if node.type == "table"]
        found.append(Passage(_heading(heading or title), words, bold, tables))
    return found


def _markdown() -> MarkdownIt:
    markdown = MarkdownIt("commonmark").enable("table")
    return markdown.use(anchors_plugin, min_level=2, max_level=6, slug_func=anchor)


def _under_headings(
    blocks: list[SyntaxTreeNode], *tags: str
) -> Iterator[tuple[SyntaxTreeNode | None, list[SyntaxTreeNode]]]:
    heading, start = None, 0
    for i, block in enumerate(blocks):
        if block.tag in tags:
            yield heading, blocks[start:i]
            heading, start = block, i + 1
    yield heading, blocks[start:]


def _heading(node: SyntaxTreeNode) -> Heading:
    return Heading(_words(node), str(node.attrs.get("id", "")))


def _cells(table: SyntaxTreeNode, show: Callable[[SyntaxTreeNode], str]) -> list[list[str]]:
    rows = [node for node in table.walk() if node.type == "tr"]
    return [[show(cell.children[0]) for cell in row.children] for row in rows]


def _only_part(node: SyntaxTreeNode) -> SyntaxTreeNode | None:
    """The link, the image or the italics that are a whole paragraph."""
    parts = node.children[0].children if node.type == "paragraph" else []
    return parts[0] if len(parts) == 1 else None


def _words(node: SyntaxTreeNode) -> str:
    """A node's text, without its markup."""
    leaves = [part for part in node.walk() if not part.children]
    return "".join(" " if part.type == "softbreak" else part.content for part in leaves)


class Renderer:
    """markdown-it, with our rules for links, images, code and tables. It runs no example."""

    def __init__(self, path: str, page_for: PageFor) -> None:
        self.path, self.page_for = path, page_for
        self.markdown = _markdown()
        self.rules = self.markdown.renderer.rules  # type: ignore[attr-defined]
        self.rules.update(
            fence=_fence,
            text=_text,
            code_inline=_code,
            image=self._image,
            link_open=self._link_open,
            link_close=self._link_close,
        )
        self._mentions: list[Mention] = []
        self._place = ""  # the anchor of the heading that was passed last
        self._is_in_link = False

    def text(self) -> Text:
        title, *blocks = SyntaxTreeNode(self.markdown.parse(read(self.path))).children
        sections = []
        for heading, inside in _under_headings(blocks, "h2"):
            words, self._place = _heading(heading) if heading else ("", "")
            topics = [_heading(block) for block in inside if block.tag == "h3"]
            sections.append(Section(words, self._blocks(inside), topics))
        return Text(_words(title), sections, self._mentions)

    def _blocks(self, nodes: Sequence[SyntaxTreeNode]) -> str:
        return "".join(map(self._block, nodes))

    def _block(self, node: SyntaxTreeNode) -> str:
        if node.type == "heading":
            self._place = _heading(node).anchor
        if node.type == "table":
            cells = _cells(node, lambda cell: f"<span>{self._render(cell, in_cell=True)}</span>")
            return table_html(cells, _cells(node, _words))
        return self._render(node)

    def _render(self, node: SyntaxTreeNode, in_cell: bool = False) -> str:
        renderer, options = self.markdown.renderer, self.markdown.options
        return str(renderer.render(node.to_tokens(), options, {"in_cell": in_cell}))

    def _path(self, address: str) -> str:
        """The path in the repository of a file that the text links to."""
        return posixpath.normpath(posixpath.join(self.path, "..", unquote(address)))

    def _page_of(self, path: str) -> str | None:
        self._mentions.append(Mention(self._place, path))
        return self.page_for(path)

    def _target(self, address: str) -> str | None:
        """A link to a file leads to its page, and a link into Markdown to its heading there."""
        parts = urlsplit(address)
        if parts.scheme or not parts.path:
            return address
        page = self._page_of(self._path(parts.path))
        if page and parts.fragment and parts.path.endswith(".md"):
            return f"{page}#{parts.fragment}"
        return page

    def _link_open(self, tokens: Sequence[Token], i: int, *_: object) -> str:
        """If a file has no page, only the link's words stay."""
        target = self._target(str(tokens[i].attrs["href"]))
        self._is_in_link = bool(target)
        return f'<a href="{escape(target)}">' if target else ""

    def _link_close(self, *_: object) -> str:
        was_in_link, self._is_in_link = self._is_in_link, False
        return "</a>" if was_in_link else ""

    def _image(self, tokens: Sequence[Token], i: int, *_: object) -> str:
        """An SVG file goes into the page, which then needs no other file."""
        from mlbook.figures.drawing.canvas import as_image  # text needs no matplotlib

        return as_image(read(self._path(str(tokens[i].attrs["src"]))), tokens[i].content)


class ChapterRenderer(Renderer):
    """A chapter's text also has formulas, pictures, functions, and examples that can be run."""

    def __init__(self, chapter: Chapter, page_for: PageFor, writer: Writer) -> None:
        super().__init__(chapter.text, page_for)
        self.chapter, self.writer = chapter, writer
        self.markdown.use(dollarmath_plugin, renderer=_formula)
        self.rules.update(fence=_example, code_inline=self._code_or_file)

    def _blocks(self, nodes: Sequence[SyntaxTreeNode]) -> str:
        """A picture takes the paragraph after it, which is in italics, as its caption."""
        parts, remaining = [], iter(nodes)
        for node in remaining:
            alone = _only_part(node)
            if alone and alone.type == "image":
                parts.append(self._picture(alone, caption=_only_part(next(remaining))))
            elif alone and str(alone.attrs.get("href")).endswith(".py"):
                parts.append(self._function(self._path(str(alone.attrs["href"])), _words(alone)))
            else:
                parts.append(self._block(node))
        return "".join(parts)

    def _picture(self, image: SyntaxTreeNode, caption: SyntaxTreeNode | None) -> str:
        name = posixpath.basename(str(image.attrs["src"])).removesuffix(".svg")
        assert caption, f"the picture {name} needs a paragraph in italics below it"
        picture = TextPicture(self.chapter, name, " ".join(image.content.split()))
        words = "".join(self._render_inline(part) for part in caption.children)
        return self.writer.cache.html(
            f"ch{self.chapter.number}-{name}",
            f"chapters/{self.chapter.lesson}/pictures.py",
            [words, picture.description],
            lambda: self.writer.figure(picture.figure(), words, picture.description),
        )

    def _render_inline(self, node: SyntaxTreeNode) -> str:
        renderer: Any = self.markdown.renderer
        return str(renderer.renderInline(node.to_tokens(), self.markdown.options, {}))

    def _code_or_file(self, tokens: Sequence[Token], i: int, options: object, env: Env) -> str:
        """Code that is a Python file's path, as in "Try it", links to that file."""
        html, path = _code(tokens, i, options, env), tokens[i].content
        if self._is_in_link or not re.fullmatch(r"(mlbook|chapters|tests)/[\w/]+\.py", path):
            return html
        page = self._page_of(path)
        return f'<a href="{escape(page)}">{html}</a>' if page else html

    def _function(self, path: str, name: str) -> str:
        """A function's source, below links to its file and its first test."""
        lines = definitions(path, read(path))[name]
        source = "\n".join(read(path).split("\n")[lines.start - 1 : lines.stop - 1])
        place = f"code-{name}"
        above: list[str | None] = [
            self._link_to_line(Mention(place, path, lines.start), path) or path
        ]
        if test := first_test(self.chapter, path, name):
            above.append(self._link_to_line(Mention(place, test.path, test.line), test.label))
        links = " · ".join(filter(None, above))
        code = scrolling(highlighted(source, "python"))
        opening = f'<div class="function" data-path="{path}" data-name="{name}" id="{place}">'
        return f"{opening}<small>{links}</small>{code}</div>\n"

    def _link_to_line(self, mention: Mention, words: str) -> str | None:
        self._mentions.append(mention)
        page = self.page_for(mention.path)
        return link(f"{page}#line-{mention.line}", words) if page else None


def _formula(latex: str, options: dict[str, Any]) -> str:
    latex = re.sub(r"(\\(ln|log|exp)(_\w)?) ", r"\1\\, ", latex)  # browsers leave no gap there
    if not options["display_mode"]:
        return convert(latex)
    return scrolling(convert(latex, display="block"))


def _text(tokens: Sequence[Token], i: int, _: object, env: Env) -> str:
    words = tokens[i].content
    return cell_text(words) if env.get("in_cell") else escape(words, quote=False)


def _code(tokens: Sequence[Token], i: int, options: object, env: Env) -> str:
    return f"<code>{_text(tokens, i, options, env)}</code>"


def _fence(tokens: Sequence[Token], i: int, *_: object) -> str:
    return scrolling(highlighted(tokens[i].content, tokens[i].info.strip() or "text"))


def _example(tokens: Sequence[Token], i: int, *_: object) -> str:
    """A block of code. An example also holds what is typed in it, for a page that can run that."""
    html = _fence(tokens, i)
    if tokens[i].info.strip() != "pycon":
        return html
    examples = doctest.DocTestParser().get_examples(tokens[i].content)
    typed = "".join(example.source for example in examples)
    return f'<div class="example" data-source="{escape(typed)}">{html}</div>\n'
