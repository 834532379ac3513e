/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What function() and statement() points mean, in the kernel and in user space alike. */
#ifndef SPILE_PROBES_SPOTS_H
#define SPILE_PROBES_SPOTS_H

#include "probes/family.h"
#include "target/spot.h"

/* The forms that take DWARF, and all of them. */
#define SPOT_SOURCE_FORMS(home)                                                                   \
	home ".function(string).inline", home ".function(string).exported",                       \
		home ".function(string).label(string)", home ".function(string).callee(string)",  \
		home ".function(string).callee(string).call",                                     \
		home ".function(string).callee(string).return", home ".function(string).callees", \
		home ".function(string).callees(number)", home ".function(number)",               \
		home ".function(number).call", home ".function(number).return",                   \
		home ".statement(string)", home ".statement(string).nearest",                     \
		home ".statement(number)"
#define SPOT_FORMS(home)                                                                          \
	home ".function(string)", home ".function(string).call", home ".function(string).return", \
		SPOT_SOURCE_FORMS(home)

/* With none, @resolution says why. A return point's spots are the first instructions of functions. */
spot_list spots_find(struct binary *binary, const struct point *point,
		     struct resolution *resolution);
/* How many inlined copies the point's function() matches, without finding them. */
int spots_count_inlined(struct binary *binary, const struct point *point);
/* The point's components, with wildcards filled in for a spot. */
component_list spot_components(const struct spot *spot, component_list components);

#endif
