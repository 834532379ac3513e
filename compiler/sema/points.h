/* SPDX-License-Identifier: GPL-2.0-or-later */
/* From the probe points that a script names, through aliases and wildcards, to sites. */
#ifndef SPILE_SEMA_POINTS_H
#define SPILE_SEMA_POINTS_H

#include "sema/script.h"

/* The way to a site: each link is a point, written in the probe or in an alias. */
struct route {
	const struct route *outer; /* null for the probe's own */
	const struct probe_decl *decl;
	struct expr *condition;
};

/* Sites that one built-in point gave, and so have the same script code. */
struct binding {
	const struct route *route;
	site_list sites;
};

typedef VEC(struct binding) binding_list;

/* A point that was tried, or an alias that one led to. */
struct step {
	const char *text;
	const struct probe_decl *alias; /* null for a point */
	bool is_sufficient, is_skipped;
	const struct problem *problem; /* why it has no sites, if that is known */
	int site_count;		       /* with those of the steps inside */
	site_list sites;
	VEC(struct step *) steps;
};

/* When @probe is resolved, the steps go under @top. */
void points_trace(const struct probe_decl *probe, struct step *top);
/* Reports each point that has to resolve and does not. */
binding_list points_resolve(const struct probe_decl *probe, const struct settings *settings);
/* Leaves out the sites that only repeat an event under another name. */
binding_list bindings_prune(binding_list bindings);

#endif
