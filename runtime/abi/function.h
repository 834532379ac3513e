/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The arguments of a site in a function of the kernel or a module. */
#ifndef SPILE_ABI_FUNCTION_H
#define SPILE_ABI_FUNCTION_H

enum {
	SP_FUNCTION_WHERE,  /* see sp_site_address() */
	SP_FUNCTION_TRACED, /* ftrace can serve it */
	SP_FUNCTION_ACTIVE, /* of a return: calls that may be in progress at once, or 0 for the default */
	SP_FUNCTION_OPTIONAL = SP_FUNCTION_ACTIVE, /* of any other: the script can do without it */
	SP_FUNCTION_OFFSET,			   /* of the site, from the function's start */
	SP_FUNCTION_SIZE, /* that a module's function must have for the offset to hold, or 0 */
};

/* From this many, returns attach in a batch where the kernel can do that. */
enum { SP_RETURNS_MANY = 16 };

#endif
