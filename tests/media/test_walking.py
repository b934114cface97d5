import pytest

from cinegauge import InputError
from cinegauge.media.walking import files_under


def found(root, **how):
    return [path.relative_to(root).as_posix() for path in files_under(root, (".mp4",), **how)]


@pytest.fixture
def root(tmp_path):
    for name in ("z.MP4", "a/b.mp4", "a/._b.mp4", "a/b.txt", ".old/c.mp4", "__MACOSX/d.mp4"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    return tmp_path


def test_hidden_files_and_other_kinds_are_passed_over(root):
    assert found(root) == ["z.MP4", "a/b.mp4"]
    assert found(root, enters=lambda folder: folder.name != "a") == ["z.MP4"]


def test_a_link_is_followed_unless_it_leads_in_a_circle(root):
    (root / "twin").symlink_to(root / "a")
    (root / "a/circle").symlink_to(root)
    (root / "a/itself").symlink_to(root / "a")
    assert found(root) == ["z.MP4", "a/b.mp4", "twin/b.mp4"]


def test_a_folder_that_cannot_be_listed_is_named(root):
    with pytest.raises(InputError, match="gone cannot be listed"):
        found(root / "gone")
