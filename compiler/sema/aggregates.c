// SPDX-License-Identifier: GPL-2.0-or-later
/* Extractors and histograms, which decide what an aggregate has to keep. */
#include <string.h>

#include "sema/scope.h"

enum { LINEAR_BUCKETS_MAX = 1026, SHIFT_MAX = 62 };

/* In the order of enum sp_extractor */
static const char *const extractors[] = { "@count", "@sum", "@min", "@max", "@avg", "@variance" };

bool extractor_named(const char *name, enum sp_extractor *extractor)
{
	for (size_t i = 0; i < G_N_ELEMENTS(extractors); i++) {
		if (!strcmp(name, extractors[i])) {
			*extractor = i;
			return true;
		}
	}
	return false;
}

const char *extractor_name(enum sp_extractor extractor)
{
	return extractors[extractor];
}

bool expr_is_histogram(const struct expr *parsed)
{
	return parsed->kind == EXPR_AT && g_str_has_prefix(parsed->text, "@hist_");
}

static struct expr *aggregate_elaborate(struct scope *scope, const struct expr *parsed,
					enum expr_kind kind)
{
	struct expr *aggregate;

	if (!expr_names_global(scope, operand(parsed, 0)))
		return expr_invalid(operand(parsed, 0)->loc,
				    "an aggregate is a global that takes values with <<<",
				    "%s needs an aggregate", parsed->text);
	aggregate = target_elaborate(scope, operand(parsed, 0), false);
	aggregate->variable->global->is_aggregate = true;
	return expr_op(kind, OP_NONE, parsed->loc, aggregate, NULL);
}

static bool operand_number(struct scope *scope, const struct expr *parsed, int index,
			   gint64 *number)
{
	const struct expr *value = expr_elaborate(scope, operand(parsed, index));

	*number = value->number;
	return value->kind == EXPR_NUMBER;
}

/* The variance is exact, so the shift that trades range for precision in SystemTap changes nothing. */
struct expr *extractor_elaborate(struct scope *scope, const struct expr *parsed)
{
	enum sp_extractor extractor = SP_COUNT;
	struct expr *expr;
	gint64 shift = 0;

	extractor_named(parsed->text, &extractor);
	if (parsed->operands.count > 1 &&
	    (!operand_number(scope, parsed, 1, &shift) || shift < 0 || shift > SHIFT_MAX))
		return expr_invalid(operand(parsed, 1)->loc,
				    "leave it out; the variance is exact without it",
				    "the shift must be a constant from 0 to %d", SHIFT_MAX);
	expr = aggregate_elaborate(scope, parsed, EXPR_EXTRACT);
	if (expr->kind == EXPR_EXTRACT) {
		expr->extractor = extractor;
		operand(expr, 0)->variable->global->shape.variance |= extractor == SP_VARIANCE;
	}
	return expr;
}

static struct expr *linear_shape(struct scope *scope, const struct expr *parsed,
				 struct sp_histogram *histogram)
{
	gint64 numbers[3];
	guint64 inner;

	for (int i = 0; i < 3; i++)
		if (!operand_number(scope, parsed, i + 1, &numbers[i]))
			return expr_invalid(operand(parsed, i + 1)->loc,
					    "to take it from the command line, use $1",
					    "a histogram's bounds must be constants");
	if (numbers[2] <= 0 || numbers[1] < numbers[0])
		return expr_invalid(
			parsed->loc, "write @hist_linear(aggregate, LOW, HIGH, WIDTH)",
			"a histogram needs a positive width, and a high bound no less than its low one");
	inner = ((guint64)numbers[1] - (guint64)numbers[0]) / numbers[2];
	if (inner > LINEAR_BUCKETS_MAX - 3)
		return expr_invalid(parsed->loc, "make the buckets wider, or use @hist_log",
				    "the histogram has more than the limit of %d buckets",
				    LINEAR_BUCKETS_MAX - 2);
	*histogram = (struct sp_histogram){ numbers[0], numbers[2], (gint64)inner + 3 };
	return NULL;
}

struct expr *histogram_elaborate(struct scope *scope, const struct expr *parsed)
{
	struct sp_histogram histogram = { .buckets = SP_LOG_BUCKETS };
	bool linear = !strcmp(parsed->text, "@hist_linear");
	struct global *global;
	struct expr *expr;

	if (parsed->operands.count != (linear ? 4 : 1))
		return expr_invalid(parsed->loc,
				    linear ? "write @hist_linear(aggregate, LOW, HIGH, WIDTH)" :
					     "write @hist_log(aggregate)",
				    "%s does not take %d arguments", parsed->text,
				    parsed->operands.count);
	expr = linear ? linear_shape(scope, parsed, &histogram) : NULL;
	if (!expr)
		expr = aggregate_elaborate(scope, parsed, EXPR_HISTOGRAM);
	if (expr->kind != EXPR_HISTOGRAM)
		return expr;
	global = operand(expr, 0)->variable->global;
	if (!global->shape.histogram.buckets) {
		global->shape.histogram = histogram;
		global->shape_loc = parsed->loc;
	} else if (memcmp(&global->shape.histogram, &histogram, sizeof(histogram)) != 0) {
		return expr_invalid(
			parsed->loc,
			arena_printf("the other is at %s; feed a second aggregate for this one",
				     loc_name(global->shape_loc)),
			"'%s' already has a histogram of another shape", global->decl->head.name);
	}
	return expr;
}
