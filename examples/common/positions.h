/* Turns the lines of a file of positions into plain position text: it skips comments and titles,
 * removes quotes and later columns, and rewrites a spreadsheet row of cells. */
#ifndef COMMON_POSITIONS_H
#define COMMON_POSITIONS_H

#include <ttt4/ttt4.h>

typedef struct {
    int32_t rows, cols; /* of a spreadsheet's boards; zero until the first row settles them */
    bool allows_titles; /* cleared by the first position */
    const char *text;   /* after SIFTED_POSITION: in the line, or in `board` */
    char message[160];  /* the cause of SIFTED_FAULT; otherwise a notice, or empty */
    char board[TTT4_MAX_POSITION_TEXT];
} position_sifter;

typedef enum { SIFTED_NOTHING, SIFTED_POSITION, SIFTED_FAULT } sifted;

/* May change the line. The text of a position is still to be parsed. */
sifted sift_line(position_sifter *sifter, char *line);

#endif
