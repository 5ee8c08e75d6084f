ttt4-check(1)

# NAME

ttt4-check - check a certificate of who wins an m,n,k position

# SYNOPSIS

*ttt4-check* [*--json*] _FILE_

# DESCRIPTION

Checks a certificate that *ttt4-analyze solve --proof* or *ttt4-analyze join* has
written, and says which position it is for and who wins there. A _FILE_ of *-* is
standard input.

It does not search, and shares no code with the solver. Any file is safe to give
it: time and memory grow only in proportion to the file's size. The manual's page
on certificates defines the format and each rule.

# OPTIONS

*--json*
	Answers with one object: _position_ as *ttt4-analyze solve* writes it, and
	_winner_, which is "X", "O" or "tie". For a file that proves nothing, the
	object has _error_ instead.

*--help*, *--version*
	Says how to use it, or which version it is.

# EXIT STATUS

0 if the certificate is valid. 1 if it is not or cannot be read, with the reason
on standard error. 2 for bad usage.

# SEE ALSO

*ttt4-analyze*(1)
