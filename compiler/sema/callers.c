// SPDX-License-Identifier: GPL-2.0-or-later
/* A callee's handler runs only if the stack shows that the point's own function led to it. */
#include "sema/scope.h"
#include "target/home_address.h"
#include "target/spot.h"

/* In user space it is made an address at link time, which the callers' are. */
static struct expr *frame_address(const struct binary *binary, int level, struct loc loc)
{
	if (binary->home)
		return expr_apply("__kernel_caller", loc, expr_number(loc, level), NULL);
	return expr_op(EXPR_BINARY, OP_SUBTRACT, loc,
		       expr_apply("__user_caller", loc, expr_number(loc, level), NULL),
		       user_bias_call(binary, loc));
}

static struct expr *is_any(struct expr *frame, struct binary *binary, address_list addresses)
{
	address_list first = { addresses.at, addresses.count / 2 };
	address_list rest = { addresses.at + first.count, addresses.count - first.count };
	struct loc loc = frame->loc;

	if (addresses.count > 1)
		return expr_op(EXPR_BINARY, OP_OR, loc, is_any(frame, binary, first),
			       is_any(frame, binary, rest));
	return expr_op(EXPR_BINARY, OP_EQUAL, loc, frame,
		       binary->home ? home_address(binary, addresses.at[0], loc) :
				      expr_number(loc, (gint64)addresses.at[0]));
}

static void level_check(struct stmt *checks, struct binary *binary, int level, address_list callers)
{
	struct loc loc = checks->loc;
	struct expr *frame = expr_text(EXPR_NAME, loc, local_name_spare("__called_from"));

	stmt_add(checks, stmt_of(expr_op(EXPR_ASSIGN, OP_NONE, loc, frame,
					 frame_address(binary, level, loc))));
	stmt_add(checks, stmt_next_unless(is_any(frame, binary, callers), loc));
}

struct stmt *callers_check(const struct site *site)
{
	const struct spot *spot = site->spot;
	struct stmt *checks = stmt_block(site->loc);
	int level = !site->is_return;

	if (!spot)
		return NULL;
	/* A family that has taken the nearest callers tests them itself. */
	if (spot->callers.count && !site->callers.count)
		level_check(checks, spot->binary, level, spot->callers);
	level += spot->callers.count > 0;
	vec_each(callers, spot->outer_callers)
		level_check(checks, spot->binary, level++, callers);
	return checks->block.count ? checks : NULL;
}
