from monorail import folders
from monorail.profile.startup_check import check_user_folder


def test_a_redirected_user_folder_goes_by_its_real_path(tmp_path, monkeypatch):
    """A link stands in for the redirection that the Microsoft Store's Python does."""
    real, usual = tmp_path / "LocalCache", tmp_path / "Local"
    real.mkdir()
    usual.symlink_to(real, target_is_directory=True)
    monkeypatch.delenv("MONORAIL_HOME", raising=False)
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, **_: usual / name)
    assert folders.home() == real / "Monorail"
    (real / "Monorail").touch()  # a file in the folder's place, which the player is told of
    assert "LocalCache" in " ".join(check_user_folder())
