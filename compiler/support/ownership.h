/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Whether another user could change what a folder holds. What spile builds gets loaded into the
 * kernel, so for root every step on the way counts too: whoever can write to a folder can swap
 * anything below it. Each function returns the reason why someone could, or null.
 */
#ifndef SPILE_SUPPORT_OWNERSHIP_H
#define SPILE_SUPPORT_OWNERSHIP_H

/* Makes what is missing of the path, but for root never below a step that it objects to. */
const char *private_folder_make(const char *path);
/* For a folder to make private ones in, which may be shared as /tmp is. Only root objects. */
const char *parent_folder_objection(const char *path);
/* For all that is in a folder inside a private one, which may not always have been private. */
const char *contents_objection(const char *path);

#endif
