import pytest

import ttt4
from ttt4 import Certificate, Game, check_certificate


@pytest.mark.parametrize("position, winner", [("4x4 moves=9,a", "X"), ("5x5 k=4", "tie"),
                                              ("XX./OO./... turn=O", "O"),
                                              ("5x5 k=4 rules=exact", "tie"),
                                              ("4x6 k=4 rules=gravity", "O")])
def test_the_checker_accepts_a_certificate(tmp_path, position, winner):
    game, path = Game(position), tmp_path / "é.proof"
    assert game.certify(path).winner == winner
    assert check_certificate(path) == Certificate(game.position, winner)


def test_a_proof_in_parts(tmp_path):
    game = Game("4x4 k=4")
    parts = {tmp_path / f"{i}.proof": part for i, part in enumerate(game.split(2, nodes=1000))}
    assert [part.cells.count(".") for part in parts.values()] == [14] * 3
    for path, part in parts.items():
        part.certify(path)
    assert game.certify(tmp_path / "whole", parts).winner == "tie"
    assert check_certificate(tmp_path / "whole").position == game.position


def test_a_damaged_file_is_refused(tmp_path):
    path = tmp_path / "proof"
    Game("3x3").certify(path)
    path.write_bytes(path.read_bytes().replace(b"tie", b"X"))
    with pytest.raises(ttt4.CertificateError, match="proof: invalid certificate"):
        check_certificate(path)
    with pytest.raises(FileNotFoundError):
        check_certificate(tmp_path / "absent")


def test_a_failure_leaves_the_older_file(tmp_path):
    path, hard = tmp_path / "proof", Game("9x9 k=5")
    path.write_text("older")
    with pytest.raises(ttt4.LimitError, match="no certificate was written.*node limit"):
        hard.certify(path, nodes=100)
    with pytest.raises(ZeroDivisionError):
        hard.certify(path, progress=lambda now: 1 / 0)
    with pytest.raises(ValueError, match="plain"):
        Game("3x3 rules=misere").certify(path)
    with pytest.raises(ValueError, match="proof: .*certificate"):
        Game().certify(path, [path])
    with pytest.raises(FileNotFoundError, match="absent"):
        Game().certify(path, [tmp_path / "absent"])
    with pytest.raises(FileNotFoundError, match="folder"):
        Game().certify(tmp_path / "folder" / "proof")
    with pytest.raises(ValueError, match="NUL"):
        Game().certify(f"{path}\0")
    assert list(tmp_path.iterdir()) == [path] and path.read_text() == "older"
