"""A matplotlib backend that puts figures under the cell, as PNG."""

from __future__ import annotations

import io

import _hone
from matplotlib._pylab_helpers import Gcf
from matplotlib.backend_bases import FigureManagerBase
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

LONGEST_SIDE_PIXELS = 3000


class FigureManager(FigureManagerBase):
    def show(self) -> None:
        """`figure.show()` leaves the figure open, so it appears when the run ends."""


class FigureCanvas(FigureCanvasAgg):
    manager_class = FigureManager

    def start_event_loop(self, timeout: float = 0) -> None:
        """`pause()` has nobody to wait for."""


def show(*, block: bool | None = None) -> None:
    """Shows and closes every figure. Without blocking, the program is still drawing on them."""
    if block is False:
        return
    figures = [manager.canvas.figure for _, manager in sorted(Gcf.figs.items())]
    Gcf.destroy_all()
    for figure in figures:
        if _has_content(figure):
            _hone.show("image/png", _as_png(figure))


def _has_content(figure: Figure) -> bool:
    return any(child is not figure.patch for child in figure.get_children())


def _as_png(figure: Figure) -> bytes:
    dpi = min(figure.dpi, LONGEST_SIDE_PIXELS / max(figure.get_size_inches()))
    png = io.BytesIO()
    figure.savefig(png, format="png", dpi=dpi, bbox_inches="tight")
    return png.getvalue()


_hone.after_run(show)
