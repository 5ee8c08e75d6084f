ttt4-analyze(1)

# NAME

ttt4-analyze - exact answers about tic-tac-toe positions on any board

# SYNOPSIS

*ttt4-analyze* _command_ [_option_]... [_position_]...

# DESCRIPTION

Answers each position, in order. With none as an argument, it reads them from
standard input. A bad one is reported and the rest go on; after five in a row
they are only counted, except with *--json*. What a
limit leaves unproven is reported as unknown; *moves* then also ranks its best
guesses, marked as such, and gives each unproven move's *estimate* in JSON.

A position is _board_ [*k=*_n_] [*turn=X*|*O*] [*rules=*_name_,...] [*moves=*_cell_,...],
where _board_ is a size such as *4x4*, or rows of *X*, *O*
and *.* joined by */*. Under gravity a move is the number of a column.

It also reads spreadsheet rows of cells (*x*, *o*, and *b* or nothing; or *1*,
*-1* and *0*), boards drawn a row a line, the output of the ttt4 programs,
Gomocup _.psq_ files and gomoku SGF.

# COMMANDS

*moves*
	The winner and the distance after every move.

*solve*
	The winner, and a move that keeps it.

*why*
	A line of play that shows the result, to the end of the game, numbered on
	the board and with *!* on each forced move.

*review*
	A verdict on each move of a game: *best*, *keeps* (the same winner),
	*blunder*, *unknown* or *illegal*, which ends the review and is no error.
	It gives the better moves and the move that lost the game, and after
	several games a summary by side.

*count*
	Positions, classes under symmetry, and games by result.

*tree*
	The game tree with true values, of at most 10000 nodes.

*positions*
	Every position that can be reached, or a sample of them, a line each.

*split*
	The positions into which a hard proof splits, *--depth* plies on (default 1).

*join*
	One certificate from those in the folder *--parts*. It solves whatever they
	leave open.

# OPTIONS

*--json*
	One JSON object a line.

*--dot*
	For *tree*: write for Graphviz.

*--svg*
	For *moves* and *why*: draw one position as SVG.

*--summary*
	For *review*: only the summary, also with *--json*.

*--depth* _n_
	For *moves* and *tree* (default 2): plies to look ahead. For *count*:
	count move sequences up to this length instead.

*--proof* _file_
	For *solve* and *join*: write a certificate of one position, for
	*ttt4-check*(1). There is then no default time limit. If a limit runs out,
	nothing is written and the exit status is 1. With *-*, the certificate goes to
	standard output.

*--parts* _folder_
	For *join*: where the certificates of later positions are.

*--winners*
	For *moves*: only the winner after every move, which is quicker. A distance
	is given for a tie, and for a move that ends the game.

*--sample* _n_, *--seed* _n_
	For *positions*: _n_ distinct ones, drawn uniformly and in a random order;
	which ones. A notice says if there are fewer, or if the sample is only nearly
	uniform, as on crowded boards that are large for their _k_.

*--plies* _a_-_b_
	For *positions*: only those with from _a_ to _b_ marks; also _n_, and _a_-.

*--unforced*
	For *positions*: only unfinished ones with no win to take and none to block.

*--unique*
	For *positions*: one of each class of symmetric ones. A uniform sample is
	then uniform over the classes.

*--from* _player_
	With *--sample*: one position from each game that *random*, *easy*,
	*medium*, *hard*, *perfect* or *mcts* plays against itself. *--nodes* then
	limits each of its moves.

*--board* _rows_*x*_cols_
	The size of boards that come as cells or as a row a line. By default a
	spreadsheet row is a square, and *XO.* is a board of one row.

*--marks* _x_,_o_,_free_
	The input's codes for the cells, such as *1,2,0*.

*--encoding* _name_
	Its encoding, if that is not UTF-8: any name that *iconv -l* lists.

*-k* _n_
	Marks in a row, where a position has no *k=*. Without it or *--game*, _.psq_
	and SGF have 5, a board of up to 16 cells has 3, and a larger one is refused.

*--rules* _name_,..., *--game* _name_
	As in *ttt4-game*(1), for what a position leaves out. With *--game*, no
	_position_ and no piped input, the empty board is answered.

*--time* _seconds_, *--nodes* _n_
	Limits for each position. With neither, *moves*, *solve*, *why* and *tree*
	stop after 60 seconds, or 5 on boards of over 64 cells; *why* has 60 more
	once the winner is proven. *review* has 5 to 20 seconds for a whole game.

*--memory* _mib_
	Memory for tables, in all; by default 256.

*--threads* _n_
	Shares the positions, or a single hard one, among threads. A count that
	outgrows its thread's share of the memory is made again with all of it.

*--no-book*
	Proves the openings of Connect Four afresh, without the opening book.

*--help*, *--version*
	Print that and exit.

# EXIT STATUS

0 when done, even with unknown answers; 1 for a bad line, no position or a
failed write; 2 for bad usage; 130 if interrupted.

# SEE ALSO

*ttt4-check*(1), *ttt4-game*(1), *ttt4-simulation*(1), *dot*(1)
