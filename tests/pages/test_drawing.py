"""What is drawn for each kind of figure, and the files that figures are saved to."""

import sys
from xml.etree import ElementTree

import pytest
from matplotlib import rc_context
from matplotlib.colors import to_rgba

import mlbook as ml
from chapters.ch08_pipeline.lesson import PREDICTIONS
from mlbook.figures.drawing.canvas import to_svg
from mlbook.figures.drawing.key import Key
from mlbook.figures.drawing.layout import lay_out
from mlbook.figures.drawing.points import ellipse
from mlbook.figures.kinds import (
    Bars,
    Dendrogram,
    Grid,
    Histogram,
    Images,
    Intervals,
    Lines,
    Panels,
    Scatter,
)
from tests.helpers import ROOT, table

BARS = Bars("Gains", "gain", "column", ["<b>花弁", "$x^$"], {"gain": [0.5, -0.25]})


def texts(svg):
    return [text.text for text in ElementTree.fromstring(svg).findall(".//{*}text")]


def key_of(canvas):
    return [text.get_text() for legend in canvas.legends for text in legend.get_texts()]


def test_a_notebook_gets_a_titled_svg_with_text_as_text_and_no_style_of_its_own():
    svg = BARS._repr_svg_()
    assert {"Gains", "<b>花弁", "$x^$", "0.500", "-0.250"} <= set(texts(svg))
    assert "<style" not in svg
    assert svg == BARS._repr_svg_()


@pytest.mark.parametrize(("name", "start"), [("a.svg", b"<svg"), ("a.PNG", b"\x89PNG")])
def test_a_figure_is_saved_in_the_format_that_its_name_gives(tmp_path, name, start):
    ml.plot_importances({"a": 1}).save(tmp_path / name)
    assert (tmp_path / name).read_bytes().startswith(start)


def test_another_format_is_refused(tmp_path):
    with pytest.raises(ml.SettingError, match=".svg, .png or .pdf"):
        BARS.save(tmp_path / "a.doc")


def test_without_matplotlib_drawing_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    for draw in (BARS._repr_svg_, lambda: BARS.save("a.svg"), lambda: ml.show_lesson("01")):
        with pytest.raises(ml.SettingError, match="`pip install matplotlib`"):
            draw()


def test_a_region_has_the_tint_of_its_class_and_margins_lie_at_minus_one_and_one():
    x, t = table(a=[0, 1, 9, 10], b=[0, 1, 0, 1]), ["left", "left", "right", "right"]
    figure = ml.plot_boundary(
        ml.DecisionTreeClassifier().fit(x, t),
        x,
        t,
        marked={"support vectors": [(1, 1)]},
        margin=lambda places: [(a - 5) / 4 for a in places.cells("a")],
    )
    canvas = lay_out(figure)
    *_, left, right, middle, low, high = canvas.axes[0].collections
    spans = [each.get_paths()[0].get_extents().intervalx for each in (left, right)]
    assert (spans[0][1], spans[1][0]) == pytest.approx((5, 5), abs=0.1)
    assert tuple(left.get_facecolor()[0]) == pytest.approx(to_rgba(Key().tint("left")))
    assert [each.get_paths()[0].vertices[0][0] for each in (low, middle, high)] == pytest.approx(
        [1, 5, 9]
    )
    assert key_of(canvas) == ["left", "right", "support vectors", "boundary", "margins"]


def test_an_ellipse_reaches_two_deviations_along_each_eigenvector():
    drawn = ellipse((1, 2), [[5, 4], [4, 5]])  # the eigenvalues are 9 and 1
    assert (*drawn.center, drawn.width, drawn.height, drawn.angle) == pytest.approx(
        (1, 2, 12, 4, 45)
    )


def test_panels_share_colours_and_one_key_and_go_two_across_on_a_phone():
    point = ([0], [0])
    first = Scatter("1", "x", "y", {"a": point, "b": point}, centers=[(0, 0)])
    second = Scatter(
        "2",
        "x",
        "y",
        {"b": point, "noise": point},
        ellipses=[((0, 0), [[1, 0], [0, 1]])],
        to_scale=True,
    )
    panels = Panels("All", [first, second, first])
    wide, narrow = lay_out(panels), lay_out(panels, narrow=True)
    assert [canvas.axes[0].get_gridspec().ncols for canvas in (wide, narrow)] == [3, 2]
    b_here, b_there = wide.axes[0].collections[1], wide.axes[1].collections[0]
    assert b_here.get_facecolor().tolist() == b_there.get_facecolor().tolist()
    assert key_of(wide) == ["a", "b", "centres", "noise", "two deviations"]
    with pytest.raises(ml.SettingError, match="a figure with axes"):
        lay_out(Panels("All", [panels]))


def test_a_dendrogram_orders_its_rows_so_that_no_arches_cross():
    axes = lay_out(Dendrogram("D", "", "", [(0, 2, 1.0), (1, 3, 4.0)], "abc")).axes[0]
    assert [label.get_text() for label in axes.get_xticklabels()] == ["b", "a", "c"]
    assert [arch.tolist() for arch in axes.collections[0].get_segments()] == [
        [[1, 0], [1, 1], [2, 1], [2, 0]],
        [[0, 0], [0, 4], [1.5, 4], [1.5, 1]],
    ]


def test_what_is_too_large_to_draw_is_cut_and_says_so():
    chain = [(0, 1, 1), *((i + 1, 2999 + i, i) for i in range(1, 2999))]
    names = [str(i) for i in range(40)]
    figures = {
        "3,000 rows, from 200 clusters up": Dendrogram("D", "", "", chain),
        "first 30 of 40 bars": Bars("B", "x", "y", names, {"x": range(40)}),
        "largest 14 of 40 curves": Lines("L", "x", "y", dict.fromkeys(names, ([0], [1]))),
        "only 2,000 of 4,000 points": Scatter("S", "x", "y", {"a": ([0] * 4000, [0] * 4000)}),
        "12 of 40 classes": Grid("G", "x", "y", names, [range(40)] * 40),
    }
    for words, figure in figures.items():
        assert words in " ".join(lay_out(figure).axes[0].get_xlabel().split())


def test_curves_have_their_bands_marks_scales_and_ranges():
    curve = ([1, 10], [2, 3])
    behind = {"points": {"rows": curve}, "faint": {"refits": [curve, curve]}}
    figure = Lines(
        "L",
        "x",
        "y",
        {"fit": curve},
        (5, "best"),
        log_x=True,
        bands={"fit": ([1, 2], [3, 7])},
        **behind,
    )
    canvas = lay_out(figure.zoom(x=(2, 8), y=(0, 9)))
    axes = canvas.axes[0]
    assert (axes.get_xscale(), axes.get_xlim(), axes.get_ylim()) == ("log", (2, 8), (0, 9))
    assert axes.collections[-1].get_paths()[0].get_extents().intervaly.tolist() == [1, 7]
    assert key_of(canvas) == ["refits", "rows", "fit", "best: 5"]


def test_long_numbers_along_an_axis_do_not_run_into_each_other():
    canvas = lay_out(ml.plot_predictions([1e6, 3.5e6], [1e6, 3e6]))
    canvas.draw_without_rendering()
    boxes = [label.get_window_extent() for label in canvas.axes[0].get_xticklabels()]
    assert max(box.count_overlaps(boxes) for box in boxes) == 1 < len(boxes)


def test_an_interval_is_a_bar_between_its_ends_and_a_lone_mark_is_named():
    canvas = lay_out(Intervals("I", "accuracy", "", {"tree": (0.7, 0.8, 0.95)}, (0.6, "baseline")))
    assert [list(line.get_xdata()) for line in canvas.axes[0].lines[:2]] == [[0.7, 0.95], [0.8]]
    assert key_of(canvas) == ["baseline: 0.6"]


def test_a_histogram_counts_every_value():
    axes = lay_out(Histogram("H", "x", "rows", {"x": [1, 1, 9]})).axes[0]
    assert [bar.get_height() for bar in axes.patches if bar.get_height()] == [2, 1]


def test_an_image_is_its_pixels_in_lines_and_zero_is_the_middle_of_signed_ones():
    axes = lay_out(Images("I", [[1, -4, 0, 2]], ["unit 1"], width=2)).axes[0]
    assert axes.images[0].get_array().tolist() == [[1, -4], [0, 2]]
    assert (axes.images[0].get_clim(), axes.get_xlabel()) == ((-4, 4), "unit 1")


@pytest.mark.parametrize("narrow", [False, True])
def test_no_two_boxes_of_a_tree_overlap(bundled, narrow):
    figure = ml.plot_tree(ml.DecisionTreeClassifier().fit(*bundled("wine", "wine")))
    boxes = [patch.get_bbox() for patch in lay_out(figure, narrow).axes[0].patches]
    assert len(boxes) > 10
    assert [box.count_overlaps(boxes) for box in boxes] == [1] * len(boxes)


def test_the_readmes_tree_is_chapter_8s(mlbook):
    assert mlbook("run", "08").words
    figure = ml.plot_tree(ml.load_model("model/survived.pkl"), PREDICTIONS)
    assert texts((ROOT / "docs/tree.svg").read_bytes()) == texts(to_svg(figure))


def test_the_users_own_matplotlib_settings_change_nothing():
    plain = to_svg(BARS)
    with rc_context({"text.usetex": True, "savefig.bbox": "tight", "axes.grid": True}):
        assert to_svg(BARS) == plain
