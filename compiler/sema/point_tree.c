// SPDX-License-Identifier: GPL-2.0-or-later
#include "sema/point_tree.h"

#include <string.h>

#include "sema/symbols.h"
#include "syntax/printer.h"

static const char *part_text(const char *name, char argument)
{
	return !argument ? name :
			   arena_printf("%s(%s)", name, argument == 'n' ? "number" : "string");
}

char component_argument(const struct component *component)
{
	if (!component->argument)
		return 0;
	return component->argument->kind == EXPR_NUMBER ? 'n' : 's';
}

const struct point_node *point_node_child(const struct point_node *node, const char *name,
					  char argument)
{
	return names_get(node->by_name, part_text(name, argument));
}

static struct point_node *tree_add(struct point_node *node, const char *path)
{
	for (const char *at = path; *at;) {
		size_t length = strcspn(at, "."), name_length = strcspn(at, ".(");
		const char *part = arena_strndup(at, length);
		struct point_node *child = names_get(node->by_name, part);

		if (!child) {
			child = arena_new(struct point_node, arena_strndup(at, name_length),
					  name_length < length ? at[name_length + 1] : 0,
					  arena_strndup(path, at + length - path));
			names_put(&node->by_name, part, child);
			vec_push(&node->children, child);
		}
		node = child;
		at += length + (at[length] == '.');
	}
	return node;
}

const struct point_node *point_tree(void)
{
	static struct point_node root;
	string_list names;

	if (root.children.count)
		return &root;
	for (const struct family *const *family = families; *family; family++)
		for (const char *const *pattern = (*family)->patterns; *pattern; pattern++)
			tree_add(&root, *pattern)->family = *family;
	names = alias_names();
	names_sort(&names);
	vec_each(name, names)
		tree_add(&root, name)->has_aliases = true;
	return &root;
}

/* SystemTap's own kinds of point, which deserve better than "unknown". */
static bool is_unplanned(const char *path)
{
	static const char *const unplanned[] = {
		"java", "python2", "python3", "process(string).insn", "process(number).insn", NULL
	};

	return g_strv_contains(unplanned, path);
}

static const char *children_hint(const struct point_node *node, const char *wanted,
				 const char *otherwise)
{
	struct nearest nearest = { .wanted = wanted ? wanted : "" };
	string_list parts = { 0 };

	vec_each(child, node->children) {
		if (wanted && !strcmp(child->name, wanted))
			return arena_printf("write it as %s", child->path);
		if (wanted)
			nearest_offer(&nearest, child->name);
		vec_push(&parts, part_text(child->name, child->argument));
	}
	if (otherwise)
		return nearest_hint(&nearest, otherwise);
	if (!parts.count)
		return arena_printf("nothing can follow %s", node->path);
	return nearest_hint(&nearest,
			    arena_printf("after %s can come: %s", node->path, names_join(parts)));
}

static const char *root_hint(const struct point_node *root, component_list components,
			     bool user_runtime)
{
	const char *name = components.at[0].name;
	const char *hint =
		"--dump-probe-types and --dump-probe-aliases list the probe points, and -I adds a tapset";

	if (user_runtime)
		hint = "--runtime=user leaves out the kernel's aliases, which --vm has; -I adds a tapset";
	else if (components.count == 1 && !components.at[0].argument)
		hint = arena_printf("a function of the kernel is written kernel.function(\"%s\")",
				    name);
	return children_hint(root, name, hint);
}

struct problem *point_unknown(const struct point_node *node, component_list components, int failed,
			      bool user_runtime)
{
	const struct component *part = &components.at[MIN(failed, components.count - 1)];
	const char *path = node->path ? arena_printf("%s.%s", node->path, part->name) : part->name;
	struct problem *problem;

	if (failed == components.count) {
		problem = problem_new(part->loc, "the probe point '%s' is incomplete",
				      components_text(components));
		problem->hint = children_hint(node, NULL, NULL);
	} else if (is_unplanned(path)) {
		problem = problem_new(part->loc,
				      "%s probes are not supported, and none are planned", path);
	} else {
		problem = problem_new(part->loc, "unknown probe point '%s'",
				      components_text(components));
		problem->hint = node->path ? children_hint(node, part->name, NULL) :
					     root_hint(node, components, user_runtime);
	}
	return problem;
}
