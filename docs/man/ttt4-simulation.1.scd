ttt4-simulation(1)

# NAME

ttt4-simulation - scripted tic-tac-toe games, and matches between bots

# SYNOPSIS

*ttt4-simulation* [*--json*]

*ttt4-simulation* *--games* _n_ [_option_]...

# DESCRIPTION

Without *--games*, plays scripted games that test the rules, and checks their
results. With it, plays a match, and reports the wins and ties with 95% Wilson
intervals, and the lengths of the games.

# OPTIONS

*--games* _n_
	The number of games.

*-x* _player_, *-o* _player_
	Who plays X, and O: *random* (the default), *easy*, *medium*, *hard*,
	*perfect* or *mcts*.

*--swap*
	Plays pairs of games, with the sides swapped in the second, and reports the
	Elo lead of the bot of *-x*, with its 95% interval.

*--openings* _n_
	Starts each game, or each pair, with _n_ random moves, which the seed chooses.

*--nodes* _n_
	The most nodes that a bot spends on a move. Unlike a time, it replays.

*--x-nodes* _n_, *--o-nodes* _n_, *--x-time* _seconds_, *--o-time* _seconds_
	Limits for the bot of *-x*, or of *-o*, alone.

*--no-book*
	Proves the openings of Connect Four afresh, without the opening book.

*--records* _file_
	Writes each game as a line that *ttt4-analyze*(1) reads. If _file_ is
	*-*, the games go to standard output and the report to standard error.

*--json*
	Reports in JSON, one object a line. The seed is also given as a string,
	*seed\_text*, since many readers round a number above 2^53.

*--board*, *-k*, *--rules*, *--game*, *--first*, *--seed*, *--time*, *--help*, *--version*
	As in *ttt4-game*(1). The report gives the seed.

# EXIT STATUS

0 when done; 1 for an unexpected result or a failed write; 2 for bad usage; 130
if interrupted, as in *ttt4-game*(1).

# SEE ALSO

*ttt4-analyze*(1), *ttt4-game*(1)
