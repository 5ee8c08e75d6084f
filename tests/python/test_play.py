import math
import pickle
import threading

import pytest
from games import KeyedNim

import ttt4
from ttt4 import Bot, Game, play_match


def first_free(game):
    return game.find_all_moves()[0]


@pytest.mark.parametrize("level", ttt4.LEVELS)
def test_a_seed_replays(level):
    def moves(bot):
        game = Game("5x5 k=4")
        while not game.game_over():
            game.do_move(bot.choose(game))
        return game.moves

    bot = Bot(level, Bot().seed, nodes=500)
    twin = pickle.loads(pickle.dumps(bot))
    assert moves(bot) == moves(twin) == moves(Bot(level, bot.seed, nodes=500))


def test_a_bot_says_what_it_proved():
    found = Bot().think(Game("4x4 moves=9,a"))
    assert (found.winner, found.move, found.plies) == ("X", 4, 3)
    assert Bot(nodes=10**6).think(Game("gomoku moves=h8,h9"), nodes=50).nodes <= 50
    with pytest.raises(ValueError, match="the game is over"):
        Bot().choose(Game("X"))
    with pytest.raises(ValueError, match="the levels are random, easy"):
        Bot("best")


def test_a_function_as_one_side():
    start, ends = Game("3x3"), []
    match = play_match(start, first_free, "perfect", 10, swap_sides=True, seed=1,
                       on_game=lambda end, moves: ends.append((end, moves)))
    assert (match.games, match.wins, match.losses + match.ties) == (10, 0, 10)
    assert match.x_wins == sum(end.winner == "X" for end, _ in ends) == 5
    assert match.share_interval[0] <= match.share == match.ties / 20 < match.share_interval[1]
    assert all(end.moves == moves for end, moves in ends) and start == Game("3x3")
    assert sum(n * games for n, games in match.lengths.items()) == sum(len(m) for _, m in ends)
    assert match == play_match(start, first_free, "perfect", 10, swap_sides=True, seed=1)


def test_a_function_may_name_its_move_and_spoil_its_copy():
    def spoiler(game):
        name = game.name(first_free(game))
        game.__init__("26x26 k=5")
        return name

    assert play_match(Game("3x3"), spoiler, spoiler).lengths == {7: 1}


def test_a_subclass_of_bot_chooses_in_its_own_way():
    class Lazy(Bot):
        def choose(self, game):
            return first_free(game)

    assert play_match(Game("3x3"), Lazy(), Lazy()).lengths == {7: 1}


def test_faults_end_a_match():
    with pytest.raises(ttt4.IllegalMoveError, match="that cell is taken: 0"):
        play_match(Game(), first_free, lambda game: 0)
    with pytest.raises(ttt4.IllegalMoveError, match="X chose an illegal move"):
        play_match(KeyedNim(2), lambda game: (0, 3), "easy")
    with pytest.raises(ZeroDivisionError):
        play_match(Game(), "random", lambda game: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        play_match(Game(), "random", "random", 10**12, on_game=lambda *game: 1 / 0)
    with pytest.raises(TypeError, match="a move is"):
        play_match(Game(), lambda game: None, "easy")
    with pytest.raises(TypeError, match="a player is"):
        play_match(Game(), None, "easy")
    with pytest.raises(ValueError, match="games must"):
        play_match(Game(), "easy", "easy", 0)


def test_a_match_in_a_python_game():
    game, bot, lines = KeyedNim(1, 2, 4), Bot(seed=1), []
    match = play_match(game, bot, first_free, 3, on_game=lambda end, moves: lines.append(moves))
    assert match.wins == 3 and lines[0][0] == (2, 1) and game.heaps == [1, 2, 4]
    assert play_match(game, bot, bot, 2, swap_sides=True).x_wins == 2
    assert play_match(game, bot, Bot(), max_plies=1).broken_off == 1


def test_a_cancelled_match_keeps_its_games():
    flag, heard = threading.Event(), []

    def hear(end, moves):
        heard.append(end)
        flag.set()

    match = play_match(Game(), "random", "random", 10**12, on_game=hear, cancel=flag)
    assert (match.games, match.stopped) == (len(heard), "cancelled")
    match = play_match(Game("gomoku"), Bot(seconds=1000), "hard", cancel=flag)
    assert (match.games, match.stopped) == (0, "cancelled") and math.isnan(match.share)
