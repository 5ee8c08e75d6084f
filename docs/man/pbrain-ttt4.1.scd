pbrain-ttt4(1)

# NAME

pbrain-ttt4 - a gomoku engine that speaks the Gomocup protocol

# SYNOPSIS

*pbrain-ttt4* [*--help* | *--version*]

# DESCRIPTION

Plays five in a row as libttt4's *perfect* bot, for a board or a tournament
manager that starts it. It reads a command a line, in any letter case, and
writes each answer on a line. A cell is _x_,_y_ from 0, with _x_ along the width.

A command that cannot be carried out gets *ERROR* and a reason, and changes
nothing. Any other line gets *UNKNOWN*.

# COMMANDS

*START* _n_, *RECTSTART* _width_,_height_, *RESTART*
	Begins a game. A side is from 5 to 26. Answers *OK*.

*BEGIN*, *TURN* _x_,_y_
	Asks for a move: at once, or after the opponent's. Answers with a cell.

*BOARD*
	Sets the position from lines _x_,_y_,_f_ in any order, up to *DONE*, and
	asks for a move. _f_ is 1 for the engine's mark and 2 for the opponent's.

*TAKEBACK* _x_,_y_
	Empties a cell. Answers *OK*.

*INFO* _key_ _value_
	Gets no answer. An unknown key is ignored. An impossible value gets
	*ERROR* at the next request for a move, and the earlier value stays.

*ABOUT*
	Gives the name and version.

*END*
	Exits, as does the end of the input.

# KEYS

*timeout\_turn*
	Milliseconds for a move; by default 5000. 0 is as fast as possible.

*timeout\_match*, *time\_left*
	Milliseconds for the game, and what is left of them. 0 and 2147483647 are
	no limit. A move takes about a sixteenth of what is left, at most.

*max\_memory*
	Bytes for the whole process, from 7 MiB up. With 0, the default, its tables
	take up to 256 MiB.

*rule*
	0: five or more in a row win. 1: exactly five do. Under any other rule,
	such as renju or caro, every request for a move gets *ERROR*.

*max\_node*, *max\_depth*, *thread\_num*
	The library's limits of nodes, depth and threads; 0 is its default. A node
	of the large-board search is 16 positions, and only proofs use threads.

# EXIT STATUS

0 when done; 1 for a failed read or write; 2 for bad usage.

# SEE ALSO

*ttt4-game*(1), *ttt4-analyze*(1)
