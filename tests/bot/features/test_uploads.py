"""A lone file sent in chat."""

from unittest.mock import patch

from coach.sources import course_file
from tests.builders.fit import fit_file, run


def test_a_recording_is_not_decoded_again_in_search_of_a_route(chat):
    with patch.object(course_file, "read_activity_file", wraps=course_file.read_activity_file) as read:
        chat.with_profile().upload("run.fit", fit_file(run(30)))

    assert len(chat.athlete.read_only().activities.all()) == 1
    assert read.call_count == 0


def test_a_pdf_is_refused_with_every_kind_of_file_that_would_do(chat):
    said = chat.with_profile().upload("log.pdf", b"%PDF-1.7\n")

    assert all(kind in said for kind in ("PDF", "FIT", "TCX", "GPX", "CSV", "xlsx"))
