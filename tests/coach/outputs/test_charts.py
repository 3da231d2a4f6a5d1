import io
from datetime import datetime

import pytest
from matplotlib.image import imread

from tests.builders.fit import fit_file, run
from tests.coach.planning.adaptation.scenes import WED, go, with_plan


@pytest.mark.parametrize("name", ["status", "plan", "week", "last"])
def test_a_card_comes_with_a_chart_that_fits_a_phone(chat, name):
    go(with_plan(chat), WED)
    chat.upload("run.fit", fit_file(run(45, start=datetime.fromisoformat("2027-01-05T07:00:00+01:00"))))
    chat.send(f"/{name}")
    [chart] = chat.replies[0].attachments
    pixels = imread(io.BytesIO(chart.content))
    assert (chart.name, pixels.shape[:2]) == (f"{name}.png", (836, 1056))
    coloured = abs(pixels[..., 0] - pixels[..., 2]) > 0.3
    assert coloured.mean() > 0.002


@pytest.mark.parametrize("name", ["status", "week"])
def test_there_is_no_empty_chart(chat, name):
    chat.with_profile().send(f"/{name}")
    assert chat.replies[0].attachments == ()
