from collections import Counter

from wette.ui.fair_dice import throw


def test_each_face_has_the_same_share_of_the_bytes():
    source = iter([*range(252, 256), *range(252)])
    faces = throw(252, lambda count: [next(source) for _ in range(count)])
    assert Counter(faces) == dict.fromkeys(range(1, 7), 42)
