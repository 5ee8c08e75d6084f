pbrain-ttt4(1)

# NAME

pbrain-ttt4 - a gomoku and renju engine that speaks the Gomocup protocol

# SYNOPSIS

*pbrain-ttt4* [*--help* | *--version*]

# DESCRIPTION

Plays five in a row as libttt4's *perfect* bot, for a board or a tournament
manager that starts it. It reads a command a line, in any letter case, and
writes each answer on a line. A cell is _x_,_y_ from 0, with _x_ along the width.

A command that cannot be carried out gets *ERROR* and a reason, and changes
nothing. Any other line gets *UNKNOWN*.

While it thinks, it writes a *MESSAGE* line for each depth, with the value for
itself and the line that it expects. A value is a guess in points, where 200 is
odds of about e to 1; or *win*, *loss* or *tie*, which are proven.

# COMMANDS

*START* _n_, *START* _width_ _height_, *RECTSTART* _width_,_height_, *RESTART*
	Begins a game. A side is from 5 to 26. Answers *OK*.

*BEGIN*, *TURN* _x_,_y_
	Asks for a move: at once, or after the opponent's. Answers with a cell.

*BOARD*
	Sets the position from lines _x_,_y_,_f_ in any order, up to *DONE*, and
	asks for a move. _f_ is 1 for the engine's mark and 2 for the opponent's.
	The engine is white if it has fewer stones, and otherwise black.

*SWAP2BOARD*
	Reads lines _x_,_y_ in the order of play, up to *DONE*. Given none, it answers
	with three stones that it finds even, drawn anew each time. Given three or
	five, it answers *SWAP* if black looks better, and otherwise with a move.

*TAKEBACK* _x_,_y_
	Empties a cell. Answers *OK*.

*INFO* _key_ _value_
	Gets no answer. An unknown key is ignored. An impossible value gets
	*ERROR* at the next request for a move, and the earlier value stays.

*ABOUT*
	Gives the name and version.

*END*
	Exits, as does the end of the input.

# COMMANDS OF YIXIN-BOARD

*YXBOARD*
	As *BOARD*, but only sets the position.

*YXNBEST* _n_
	Asks for a move, and lists the _n_ best in *MESSAGE* lines before it.

*YXSTOP*
	Sent while the engine thinks, has it answer at once.

*YXSHOWFORBID*
	Answers *FORBID*, two digits of _x_ and two of _y_ for each cell that renju
	forbids if black is to move, and a full stop.

*YXSHOWINFO*, *YXHASHCLEAR*
	Tells the board how many threads it may offer; empties the tables.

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
	0: five or more in a row win. 1: exactly five do. 4, or 2 as Yixin-Board
	sends it: renju. Under any other rule, such as caro, every request for a move gets *ERROR*.

*max\_node*, *max\_depth*, *thread\_num*
	The library's limits of nodes, depth and threads; 0 is its default, as is
	a *max\_node* of -1. A node of the large-board search is up to 16 positions.
	It uses fewer threads if *max\_memory* has no room for them.

# EXIT STATUS

0 when done; 1 for a failed read or write; 2 for bad usage.

# SEE ALSO

*ttt4-game*(1), *ttt4-analyze*(1)
