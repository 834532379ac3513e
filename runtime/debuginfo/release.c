// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "debuginfo/release.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

/* Distributions mark their other flavours with a word, as in 6.1.0-9-rt-amd64 or 5.14.0+debug. */
static bool release_is_plain(const char *release)
{
	static const char *const flavours[] = { "rt",	 "realtime", "lowlatency",
						"cloud", "debug",    "checking" };
	g_auto(GStrv) words = g_strsplit_set(release, "-+.0123456789", -1);

	for (size_t i = 0; i < G_N_ELEMENTS(flavours); i++)
		if (g_strv_contains((const char *const *)words, flavours[i]))
			return false;
	return true;
}

int release_compare(const char *first, const char *second)
{
	int plainer = release_is_plain(first) - release_is_plain(second);

	return plainer ? plainer : strverscmp(first, second);
}
