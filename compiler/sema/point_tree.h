/* SPDX-License-Identifier: GPL-2.0-or-later */
/* All probe points that have a name, built in or alias, as a tree of their parts. */
#ifndef SPILE_SEMA_POINT_TREE_H
#define SPILE_SEMA_POINT_TREE_H

#include "probes/family.h"

struct point_node {
	const char *name;
	char argument;		     /* 'n' for a number, 's' for a string, or 0 */
	const char *path;	     /* as in "timer.ms(number)" */
	const struct family *family; /* if a built-in point ends here */
	bool has_aliases;	     /* perhaps: a conditional may turn out to drop them */
	VEC(struct point_node *) children;
	GHashTable *by_name;
};

const struct point_node *point_tree(void);
char component_argument(const struct component *component);
const struct point_node *point_node_child(const struct point_node *node, const char *name,
					  char argument);
/* Says why nothing in the tree has the shape of @components, from @failed on, under @node. */
struct problem *point_unknown(const struct point_node *node, component_list components, int failed,
			      bool user_runtime);

#endif
