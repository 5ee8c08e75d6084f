#include "solver/gravity/book.h"
const size_t ttt4_book_count = 0;
const uint32_t ttt4_book_keys[] = {0};
const uint8_t ttt4_book_values[] = {0};
