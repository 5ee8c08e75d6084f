ttt4-game(1)

# NAME

ttt4-game - play tic-tac-toe on any board, against a friend or the computer

# SYNOPSIS

*ttt4-game* [_option_]...

# DESCRIPTION

Plays one game; by default between two people, on 4x4, with three in a row to
win. On up to 16 cells, a cell is named *1* to *9* or *a* to *g*. On any board,
*b3* is column b, row 3. Under gravity, type the number of a column.

# OPTIONS

*-x* _player_, *-o* _player_
	Who plays X, and O: *human* (the default), *random*, *easy*, *medium*,
	*hard*, *perfect* or *mcts*.

*--board* _rows_*x*_cols_
	Each side is from 1 to 26.

*-k* _n_
	Marks in a row that win. A board of over 16 cells needs this, *--game* or a
	position's own *k=*; a smaller one has 3 by default.

*--rules* _name_,...
	Any of *misere* (whoever completes a line loses), *exact* (a run longer
	than k is no line) and *gravity* (a mark falls to the lowest free cell of
	its column); or *renju* alone (X may not make six, two fours or two threes).
	A position's own *rules=* beats it.

*--game* *tictactoe*|*connect4*|*gomoku*|*renju*
	3x3; 6x7 with k of 4 and gravity; 15x15 with k of 5; or that under renju.
	*--board* and *-k* beat it, and *--rules* adds to it.

*--first* *X*|*O*
	Who moves first.

*--seed* _n_
	Replays the computer's choices, unless *--time* is given.

*--time* _seconds_
	The computer's time for a move or a hint. It lengthens the wait for *why*
	and *review*, and never shortens it.

*--no-book*
	Proves the openings of Connect Four afresh, without the opening book.

*--menu*
	Shows a ruled board and a numbered list of moves.

*--review*
	Judges each move when the game ends. On a terminal this is offered anyway.

*--load* _file_
	Resumes a saved game, or any one position that *ttt4-analyze*(1) reads,
	such as a drawn board, _.psq_ or SGF. *--board* gives its size where the
	file leaves that open.

*--marks* _x_,_o_,_free_
	That file's codes for the cells, such as *1,2,0*.

*--encoding* _name_
	Its encoding, if that is not UTF-8: any name that *iconv -l* lists.

*--position* _text_
	Starts from a position, as *ttt4-analyze*(1) describes it.

*--help*, *--version*
	Print that and exit.

# COMMANDS

*hint*
	Shows the board with each move's result. Where the winner is unknown, *?1*
	to *?5* mark the best guesses.

*why*
	Shows a line of play from here to the end that proves the result, with *!*
	on each forced move.

*review*
	Judges each move so far, and names the move that lost the game.

*undo*, *redo*
	Go back to your last turn; and forward again, until you play another move.

*save* _file_
	Saves the game. If that fails, the old file is kept. Before it replaces a file
	that is no saved game it asks, and in a script it refuses. As in a shell,
	_file_ may hold *~*, *$*_name_, quotes and backslashes; spaces need none.

*load* _file_
	Takes up that game in place of this one, and prints how to resume this one.
	*--rules* does not apply to it, and the k of *-k* or *--game* only if it has
	the size of this one.

*resign*
	Gives the game to your opponent.

*quit*
	Leaves. Like end of input and Ctrl-C, it prints how to resume.

*help*
	Lists the commands.

When a game ends on a terminal, the commands still work, and Enter leaves. If
the program was built with libedit, the prompt has line editing and history; see
*editrc*(5).

# ENVIRONMENT

*NO_COLOR*
	Turns colour off, if it is set and not empty.

*TERM*
	Turns colour and line editing off, if it is *dumb*.

# EXIT STATUS

0 after a result or *quit*; 1 at end of input, or for a damaged file or a failed
write; 2 for bad usage; 130 if interrupted. On a terminal an interrupt kills the
program with SIGINT, which a shell shows as 130.

# SEE ALSO

*ttt4-analyze*(1), *ttt4-simulation*(1)
