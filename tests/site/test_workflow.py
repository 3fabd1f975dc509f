"""The order in which the workflow publishes, on a stand-in for GitHub's concurrency groups."""

import re

import pytest

from wette.site.node import ROOT

WORKFLOW = (ROOT / ".github/workflows/pages.yml").read_text("utf-8")


def published(runs):
    """Returns the commits that are published, in order. A run is (commit, ref, start, minutes).

    As GitHub documents it, a run with `cancel-in-progress` cancels the running one of its group.
    """
    setting = re.search(r"^concurrency:\n  group: (.+)\n  cancel-in-progress: true", WORKFLOW, re.M)

    def group(commit, ref):
        if not setting:
            return commit
        return setting[1].replace("github.ref ", ref).replace("github.sha ", commit)

    ends = [
        (start + minutes, commit)
        for commit, ref, start, minutes in runs
        if ref == "main"
        and not any(
            group(commit, ref) == group(other, other_ref) and start < later < start + minutes
            for other, other_ref, later, _ in runs
        )
    ]
    return [commit for _, commit in sorted(ends)]


@pytest.mark.parametrize("minutes", [0.5, 2, 9])
def test_the_newer_of_two_quick_pushes_is_live_however_long_the_older_one_builds(minutes):
    assert published([("older", "main", 0, minutes), ("newer", "main", 1, 3)])[-1] == "newer"


def test_a_pull_request_does_not_cancel_publishing():
    assert published([("pushed", "main", 0, 3), ("proposed", "pull/1", 1, 3)]) == ["pushed"]
