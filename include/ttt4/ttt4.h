/** @file
 * All of libttt4. base.h states the conventions that every call follows.
 */
#ifndef TTT4_TTT4_H
#define TTT4_TTT4_H

#include <ttt4/analyzer.h>
#include <ttt4/base.h>
#include <ttt4/batch.h>
#include <ttt4/bot.h>
#include <ttt4/certificate.h>
#include <ttt4/check.h>
#include <ttt4/console.h>
#include <ttt4/count.h>
#include <ttt4/game.h>
#include <ttt4/history.h>
#include <ttt4/label.h>
#include <ttt4/limits.h>
#include <ttt4/match.h>
#include <ttt4/mcts.h>
#include <ttt4/reader.h>
#include <ttt4/record.h>
#include <ttt4/result.h>
#include <ttt4/review.h>
#include <ttt4/sample.h>
#include <ttt4/search.h>
#include <ttt4/solver.h>
#include <ttt4/state.h>
#include <ttt4/status.h>
#include <ttt4/svg.h>
#include <ttt4/symmetry.h>
#include <ttt4/text.h>
#include <ttt4/version.h>
#include <ttt4/why.h>

#endif
