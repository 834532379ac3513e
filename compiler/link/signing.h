/* SPDX-License-Identifier: GPL-2.0-or-later */
/* --sign-module: finding or making the user's key, and signing with the kernel's sign-file. */
#ifndef SPILE_LINK_SIGNING_H
#define SPILE_LINK_SIGNING_H

#include <stdbool.h>

struct signing_settings {
	bool wanted;
	const char *files;  /* KEY[,CERTIFICATE], or null for one of the user's own */
	const char *folder; /* that holds a folder for each of those */
};

void signing_configure(struct signing_settings settings);
bool signing_is_wanted(void);
/* Signs the file in place. Nothing in it may change afterwards, not even its name. */
bool module_sign(const char *path);

#endif
