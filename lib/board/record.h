#ifndef TTT4_BOARD_RECORD_H
#define TTT4_BOARD_RECORD_H

#include <ttt4/record.h>

#include "board/text.h"

struct ttt4_record {
    board_history history;
};

#endif
