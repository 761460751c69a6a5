"""What a notebook shows."""

import html
import re
from xml.etree import ElementTree

import pyqueens as queens

BOARD = queens.Board(8, queens=[(0, 0)], blocked=[(1, 4)])


def test_pictures_on_one_page_share_no_id():
    values = [BOARD, queens.find(BOARD), queens.find(5), queens.heatmap(BOARD)] * 2
    pictures = [it._repr_svg_() for it in values] + [queens.solutions(6)._repr_html_()]
    taken = set()
    for picture in pictures:
        elements = list(ElementTree.fromstring(picture).iter())
        ids = {it.get("id") for it in elements} - {None}
        used = set(re.findall(r'(?:href="|url\()#([^")]+)', picture))
        assert used
        assert used <= ids
        assert ids.isdisjoint(taken)
        assert not any(it.tag.endswith("style") for it in elements)
        taken |= ids


def test_a_solution_is_drawn_on_its_board_and_numbered_from_0():
    for solution in [queens.find(BOARD), next(queens.solutions(BOARD))]:
        assert "blocked square" in solution._repr_svg_()
        assert f">{' '.join(map(str, solution))}<" in solution._repr_svg_()


def test_an_iterator_shows_its_next_solutions_and_keeps_them():
    solutions = queens.solutions(8, skip=79)
    assert "there are more" in solutions._repr_html_()
    first = next(solutions)
    assert first == list(queens.solutions(8))[79]
    assert "there are more" not in solutions._repr_html_()
    assert " ".join(map(str, first)) not in solutions._repr_html_()
    assert len(list(solutions)) == 12
    assert solutions._repr_html_() is None
    assert "No solution" in queens.solutions(3)._repr_html_()


def test_huge_values_are_not_drawn():
    assert queens.Board(10**6)._repr_svg_() is None
    assert queens.find(10**6)._repr_svg_() is None
    assert queens.solutions(64)._repr_html_() is None


def test_a_lesson_is_its_page_in_a_frame():
    lesson = queens.explain(6)
    frame = re.match(r'<iframe [^<>]* srcdoc="([^"<>]*)"></iframe>', lesson._repr_html_())
    assert html.unescape(frame[1]) == lesson.page()


def test_an_untrusted_notebook_keeps_plain_text_where_it_drops_a_picture_or_a_frame():
    def sanitised(value):
        return re.sub(r"<(svg|iframe)\b.*</\1>", "", value._repr_html_(), flags=re.DOTALL)

    assert "<pre>[1, 3, 0, 2]\n[2, 0, 3, 1]\n</pre>" in sanitised(queens.solutions(4))
    assert "<pre>none</pre>" in sanitised(queens.solutions(3))
    assert "trust the notebook" in sanitised(queens.explain(4))
