"""A chapter's Markdown as HTML. This is the only module that imports the libraries for that."""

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
from mdit_py_plugins.dollarmath import dollarmath_plugin

from mlbook.apps.catalog import Chapter
from mlbook.apps.pages.blocks import Writer, scrolling, table_html
from mlbook.apps.pages.code import definitions, highlighted
from mlbook.apps.pages.links import anchor, link
from mlbook.apps.pages.pictures import TextPicture
from mlbook.apps.pages.reading import read, tests_of

PageFor = Callable[[str], str | None]  # the address of a file's page, if it has one


class Section(NamedTuple):
    """What stands under a second-level heading. A text's opening has no heading."""

    heading: str
    body: str
    topics: Sequence[str] = ()  # the third-level headings in it

    @property
    def html(self) -> str:
        if not self.heading:
            return self.body
        return f'<h2 id="{anchor(self.heading)}">{escape(self.heading)}</h2>\n{self.body}'


class Text(NamedTuple):
    title: str
    sections: list[Section]

    @property
    def html(self) -> str:
        return "\n".join(section.html for section in self.sections)


def chapter_text(chapter: Chapter, page_for: PageFor, writer: Writer) -> Text:
    """The text, with its formulas typeset and each function that it links to shown in place."""
    title, markdown = read(chapter.text).split("\n", 1)
    renderer = Renderer(chapter, page_for, writer)
    blocks = SyntaxTreeNode(renderer.markdown.parse(markdown)).children
    sections = []
    for heading, inside in _under_headings(blocks):
        topics = [_words(block) for block in inside if block.tag == "h3"]
        sections.append(Section(heading, renderer.blocks(inside), topics))
    return Text(title.lstrip("# "), sections)


def _under_headings(blocks: list[SyntaxTreeNode]) -> Iterator[tuple[str, list[SyntaxTreeNode]]]:
    heading, start = "", 0
    for i, block in enumerate(blocks):
        if block.tag == "h2":
            yield heading, blocks[start:i]
            heading, start = _words(block), i + 1
    yield heading, blocks[start:]


def _only_part(node: SyntaxTreeNode) -> SyntaxTreeNode | None:
    """The link, the image or the italics that are a whole paragraph."""
    parts = node.children[0].children if node.type == "paragraph" else []
    return parts[0] if len(parts) == 1 else None


def _words(node: SyntaxTreeNode) -> str:
    """A heading's or a cell's text, without its markup."""
    return "".join(part.content for part in node.walk() if not part.children)


class Renderer:
    """markdown-it, with our rules for links, examples, tables and functions."""

    def __init__(self, chapter: Chapter, page_for: PageFor, writer: Writer) -> None:
        self.chapter, self.page_for, self.writer = chapter, page_for, writer
        self.markdown = MarkdownIt("commonmark").enable("table")
        self.markdown.use(dollarmath_plugin, renderer=_formula)
        rules = self.markdown.renderer.rules  # type: ignore[attr-defined]
        rules.update(fence=_fence, link_open=self._link_open, link_close=self._link_close)
        self._is_in_link = False

    def blocks(self, nodes: Sequence[SyntaxTreeNode]) -> str:
        """A picture takes the paragraph after it, which is in italics, as its caption."""
        parts, remaining = [], iter(nodes)
        for node in remaining:
            if (image := _only_part(node)) and image.type == "image":
                parts.append(self._picture(image, caption=_only_part(next(remaining))))
            else:
                parts.append(self._block(node))
        return "".join(parts)

    def _picture(self, image: SyntaxTreeNode, caption: SyntaxTreeNode | None) -> str:
        name = posixpath.basename(str(image.attrs["src"])).removesuffix(".svg")
        assert caption, f"the picture {name} needs a paragraph in italics below it"
        picture = TextPicture(self.chapter, name, " ".join(image.content.split()))
        words = "".join(self._render_inline(part) for part in caption.children)
        return self.writer.figure(picture.figure(), words, picture.description)

    def _render_inline(self, node: SyntaxTreeNode) -> str:
        renderer: Any = self.markdown.renderer
        return str(renderer.renderInline(node.to_tokens(), self.markdown.options, {}))

    def _block(self, node: SyntaxTreeNode) -> str:
        if node.type == "table":
            return self._table(node)
        if node.type == "heading":
            name = anchor(_words(node))
            return f'<{node.tag} id="{name}">{self._render(node.children[0])}</{node.tag}>\n'
        if (alone := _only_part(node)) and str(alone.attrs.get("href")).endswith(".py"):
            return self._function(self._path(str(alone.attrs["href"])), _words(alone))
        return self._render(node)

    def _render(self, node: SyntaxTreeNode) -> str:
        return str(self.markdown.renderer.render(node.to_tokens(), self.markdown.options, {}))

    def _path(self, address: str) -> str:
        """The path in the repository of a file that the text links to."""
        return posixpath.normpath(posixpath.join(self.chapter.text, "..", unquote(address)))

    def _link_open(self, tokens: Sequence[Token], i: int, *_: object) -> str:
        """A link to a file leads to its page. If it has none, only the link's words stay."""
        address = str(tokens[i].attrs["href"])
        parts = urlsplit(address)
        target = (
            address if parts.scheme or not parts.path else self.page_for(self._path(parts.path))
        )
        self._is_in_link = bool(target)
        return f'<a href="{escape(target)}">' if target else ""

    def _link_close(self, *_: object) -> str:
        return "</a>" if self._is_in_link else ""

    def _table(self, table: SyntaxTreeNode) -> str:
        """A Markdown table, laid out as a lesson's is."""
        rows = [node.children for node in table.walk() if node.type == "tr"]
        cells = [[self._render(cell.children[0]) for cell in row] for row in rows]
        return table_html(cells, [[_words(cell) for cell in row] for row in rows])

    def _function(self, path: str, name: str) -> str:
        """A function's source, below links to its file and its tests."""
        lines = definitions(path, read(path))[name]
        source = "\n".join(read(path).split("\n")[lines.start - 1 : lines.stop - 1])
        page, tests = self.page_for(path), tests_of(self.chapter, name.rpartition(".")[2])
        above = [link(f"{page}#line-{lines.start}", path) if page else path]
        if tests and (page := self.page_for(tests)):
            above.append(link(page, "its tests"))
        code = scrolling(highlighted(source, "python"))
        opening = f'<div class="function" data-path="{path}" data-name="{name}">'
        return f"{opening}<small>{' · '.join(above)}</small>{code}</div>\n"


def _formula(latex: str, options: dict[str, Any]) -> str:
    latex = re.sub(r"(\\(ln|log|exp)(_\w)?) ", r"\1\\, ", latex)  # browsers leave no gap there
    if not options["display_mode"]:
        return convert(latex)
    return scrolling(convert(latex, display="block"))


def _fence(tokens: Sequence[Token], i: int, *_: object) -> str:
    """A block of code. An example also holds what is typed in it, for a page that can run that."""
    code, language = tokens[i].content, tokens[i].info.strip() or "text"
    html = scrolling(highlighted(code, language))
    if language != "pycon":
        return html
    typed = "".join(example.source for example in doctest.DocTestParser().get_examples(code))
    return f'<div class="example" data-source="{escape(typed)}">{html}</div>\n'
