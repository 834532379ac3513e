// SPDX-License-Identifier: GPL-2.0-or-later
/* A return is the point P.return, or else the alias P.return, and its entry is P. */
#include "runner/trace_pairs.h"

#include <string.h>

/* The components, less those that only say which end is probed, and less ?, ! and a condition. */
#define POINT_PATTERN                                \
	"^((?:[^\"?! ]|\"(?:[^\"\\\\]|\\\\.)*\")*?)" \
	"((?:\\.(?:return|call|exported|maxactive\\(\\w+\\)))*)(?:[?! ]|$)"

struct stem {
	GQuark call;
	bool returns;
};

static struct stem stem_of(const GRegex *pattern, const char *point)
{
	g_autoptr(GMatchInfo) match = NULL;
	bool found = g_regex_match(pattern, point, 0, &match);
	g_autofree char *stem = found ? g_match_info_fetch(match, 1) : g_strdup(point);
	g_autofree char *rest = found ? g_match_info_fetch(match, 2) : NULL;

	return (struct stem){ g_quark_from_string(stem), rest && strstr(rest, ".return") };
}

/* A slice is narrow, so a function goes by its name alone. */
static const char *title_of(const char *stem)
{
	const char *function = strstr(stem, ".function(\"");
	const char *name = function ? strchr(function, '"') + 1 : stem;
	g_autofree char *title = g_strndup(name, function ? strcspn(name, "@\"") : strlen(name));

	return g_intern_string(title);
}

struct role *roles_find(const struct metadata *meta)
{
	guint count = meta->site_points->len;
	g_autoptr(GRegex) pattern = g_regex_new(POINT_PATTERN, G_REGEX_RAW, 0, NULL);
	g_autoptr(GHashTable) returns = g_hash_table_new(NULL, NULL);
	GQuark *aliases = g_new(GQuark, count);
	struct role *roles = g_new(struct role, count);

	for (guint i = 0; i < count; i++) {
		struct stem point = stem_of(pattern, meta->site_points->pdata[i]);
		struct stem alias = stem_of(pattern, meta->site_names->pdata[i]);

		aliases[i] = alias.call;
		roles[i] =
			(struct role){ point.returns || alias.returns ? ROLE_RETURN : ROLE_INSTANT,
				       alias.returns && !point.returns ? alias.call : point.call,
				       title_of(g_quark_to_string(alias.call)) };
		if (roles[i].part == ROLE_RETURN)
			g_hash_table_add(returns, GUINT_TO_POINTER(roles[i].call));
	}
	for (guint i = 0; i < count; i++) {
		if (roles[i].part == ROLE_RETURN)
			continue;
		if (!g_hash_table_contains(returns, GUINT_TO_POINTER(roles[i].call)))
			roles[i].call = aliases[i];
		if (g_hash_table_contains(returns, GUINT_TO_POINTER(roles[i].call)))
			roles[i].part = ROLE_ENTRY;
	}
	g_free(aliases);
	return roles;
}
