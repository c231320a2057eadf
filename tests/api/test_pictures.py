"""Figures and turtle drawings appear under the cell, with no display."""

import base64
import io
from xml.etree import ElementTree

import pytest
from PIL import Image

RED = (255, 0, 0)
SQUARE = "import turtle\nfor _ in range(4):\n    turtle.forward(50)\n    turtle.left(90)\n"
SQUARE_POINTS = "0 0 50 0 50 -50 0 -50 0 0"


def pictures(run, mime):
    assert [image["mime"] for image in run["images"]] == [mime] * len(run["images"])
    return [base64.b64decode(image["data"]) for image in run["images"]]


def figures(run):
    return [Image.open(io.BytesIO(png)).convert("RGB") for png in pictures(run, "image/png")]


def drawing(run, outcome="ok"):
    assert run["outcome"] == outcome, run["stderr"]
    (svg,) = pictures(run, "image/svg+xml")
    return ElementTree.fromstring(svg)


def shapes(svg, tag, attribute):
    return [element.get(attribute) for element in svg.findall(f".//{{*}}{tag}")]


def lines(svg):
    return shapes(svg, "polyline", "points")


def notes(run, words):
    return [note for note in run["diagnostics"] if words in note["title"] + note["explanation"]]


def colours_in(figure):
    return {colour for _, colour in figure.getcolors(figure.width * figure.height)}


@pytest.fixture(scope="module")
def plotting(shared_hone):
    """One session, since importing matplotlib is slow."""
    session = shared_hone.new_session()
    assert session.run("import matplotlib.pyplot as plt")["outcome"] == "ok"
    return session


def test_a_program_shows_each_figure_in_order(shared_hone):
    run = shared_hone.run(
        "import matplotlib.pyplot as plt\n"
        "plt.bar([1], [2], color='#ff0000')\nplt.show()\n"
        "plt.bar([1], [2], color='#0000ff')\nplt.show()\n"
    )
    assert (run["outcome"], run["stderr"]) == ("ok", "")
    assert [RED in colours_in(figure) for figure in figures(run)] == [True, False]


def test_a_figure_left_open_is_shown_once(plotting):
    assert len(figures(plotting.run("plt.plot([1, 2])"))) == 1
    assert figures(plotting.run("print('next')")) == []


def test_a_figure_is_shown_although_the_cell_fails(plotting):
    run = plotting.run("plt.plot([1, 2])\n1 / 0")
    assert (run["outcome"], len(figures(run))) == ("error", 1)


def test_closed_and_empty_figures_are_not_shown(plotting):
    assert figures(plotting.run("plt.plot([1])\nplt.close()\nplt.figure()")) == []


def test_an_animated_figure_is_shown_as_it_ends(plotting):
    run = plotting.run(
        "figure, axes = plt.subplots()\nfigure.show()\n"
        "for colour in 'blue', 'red':\n    axes.bar([1], [1], color=colour)\n    plt.pause(3600)"
    )
    (figure,) = figures(run)
    assert RED in colours_in(figure)
    assert "Warning" not in run["output"]


def test_a_huge_figure_is_scaled_down(plotting):
    (figure,) = figures(plotting.run("plt.figure(figsize=(500, 100))\nplt.plot([1, 2])"))
    assert figure.width <= 3000


def test_a_figure_that_cannot_be_drawn_is_explained(plotting):
    assert notes(plotting.run(r"plt.title(r'$\nonsense$')"), "could not be drawn")


@pytest.mark.parametrize("ending", ["", "turtle.done()", "turtle.exitonclick()", "turtle.bye()"])
def test_a_turtle_program_ends_and_shows_its_drawing(shared_hone, ending):
    run = shared_hone.run(SQUARE + ending)
    assert lines(drawing(run)) == [SQUARE_POINTS]
    assert run["diagnostics"] == run["safety_events"] == []


def test_turtle_works_with_the_python_of_an_ordinary_user(start_hone):
    assert lines(drawing(start_hone(ordinary=True).run(SQUARE))) == [SQUARE_POINTS]


def test_a_drawing_is_shown_although_the_program_fails(shared_hone):
    run = shared_hone.run(SQUARE + "turtle.color('no such colour')")
    assert lines(drawing(run, "error")) == [SQUARE_POINTS]
    assert "bad color string" in run["stderr"]


def test_a_drawing_is_shown_when_its_cell_is_stopped(session):
    cell = session.add(SQUARE + "input()")
    with cell.start() as stream:
        stream.until_status("waiting")
        cell.stop()
        assert lines(drawing(stream.finish()["run"], "stopped")) == [SQUARE_POINTS]


def test_fills_dots_stamps_and_tk_colours(shared_hone):
    svg = drawing(
        shared_hone.run(
            "from turtle import *\nbgcolor('Light Blue')\nhideturtle()\ncolor('gray100', 'red3')\n"
            "begin_fill()\ncircle(30)\nend_fill()\ndot(9, '#0f0')\nfillcolor(0, 0, 1)\nstamp()"
        )
    )
    assert shapes(svg, "rect", "fill") == ["#add8e6"]
    assert shapes(svg, "polygon", "fill") == ["#cd0000", "#0000ff"]
    assert shapes(svg, "polyline", "stroke") == ["#ffffff", "#00ff00"]


def test_undo_and_clear_take_strokes_away(shared_hone):
    run = shared_hone.run(
        "from turtle import *\nfd(9)\nclear()\nfd(1)\nfd(2)\nwrite('x')\nundo()\nundo()"
    )
    assert lines(drawing(run)) == ["9 0 10 0"]
    assert shapes(drawing(run), "text", "fill") == []


def test_the_picture_grows_unless_the_program_sized_it(shared_hone):
    grown = drawing(shared_hone.run("from turtle import *\nfd(900)"))
    sized = drawing(shared_hone.run("from turtle import *\nsetup(200, 100)\nfd(900)"))
    assert float(grown.get("width")) > 1800
    assert sized.get("viewBox") == "-100 -50 200 100"


def test_text_and_fonts_cannot_break_out_of_the_svg(shared_hone):
    hostile = "\"'></text><script>&"
    svg = drawing(
        shared_hone.run(f"import turtle\nturtle.write({hostile!r} + '\\0', font=({hostile!r}, 9))")
    )
    assert svg.find(".//{*}tspan").text == hostile + "\ufffd"
    assert svg.find(".//{*}script") is None


def test_a_picture_can_be_a_shape(session):
    gif = io.BytesIO()
    Image.new("RGB", (20, 10), RED).save(gif, "GIF")
    session.write("bug.gif", gif.getvalue())
    svg = drawing(
        session.run("from turtle import *\naddshape('bug.gif')\nshape('bug.gif')\nstamp()")
    )
    assert shapes(svg, "image", "width") == ["20"]
    assert shapes(svg, "use", "x") == ["-10", "-10"]


def test_a_huge_drawing_is_cut_short(shared_hone):
    run = shared_hone.run("import turtle\nfor _ in range(100):\n    turtle.write('x' * 100_000)")
    assert 0 < len(shapes(drawing(run), "text", "fill")) < 100
    assert notes(run, "too large")


def test_questions_are_asked_in_the_terminal(shared_hone):
    run = shared_hone.run(
        "from turtle import *\n"
        "print([textinput('', 'Name?'), numinput('', 'Sides?', minval=3), textinput('', 'More?')])",
        stdin="Ada\nmany\n2\n5\n",
    )
    assert run["stdout"].startswith("Name? ")
    assert run["stdout"].endswith("['Ada', 5.0, None]\n")


def test_keys_and_clicks_get_one_note(shared_hone):
    run = shared_hone.run(
        SQUARE + "turtle.onkey(print, 'Up')\nturtle.onclick(print)\nturtle.listen()"
    )
    assert len(notes(run, "keys or clicks")) == 1


def test_an_endless_animation_ends(shared_hone):
    run = shared_hone.run(
        "from turtle import *\ndef step():\n    fd(1)\n    ontimer(step, 60_000)\nstep()\ndone()"
    )
    assert lines(drawing(run))
    assert notes(run, "animation")


def test_running_a_program_again_starts_afresh(session):
    first = session.run(SQUARE)
    session.run("import turtle\nturtle.bgcolor('red')\nturtle.setup(90, 90)\nturtle.mode('logo')")
    session.run("old = turtle.Turtle()\nold.forward(5)\nturtle.penup()")
    assert session.run(SQUARE)["images"] == first["images"]
    assert session.run("import turtle")["images"] == []


def test_a_turtle_and_its_screen_carry_over_to_later_cells(session):
    session.run(
        "import turtle\nturtle.bgcolor('black')\nt = turtle.Turtle()\nt.color('red')\nt.fd(10)"
    )
    assert session.run("t.position()")["images"] == []
    svg = drawing(session.run("t.fd(10)"))
    assert lines(svg) == ["10 0 20 0"]
    assert shapes(svg, "polyline", "stroke") == shapes(svg, "polygon", "fill") == ["#ff0000"]
    assert shapes(svg, "rect", "fill") == ["#000000"]


def test_the_stand_in_for_tk_stays_private(shared_hone):
    run = shared_hone.run("import sys, turtle\nprint('tkinter' in sys.modules)")
    assert run["stdout"] == "False\n"
