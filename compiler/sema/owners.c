// SPDX-License-Identifier: GPL-2.0-or-later
/* Where @cast and @var look: the kernel, modules, programs, libraries and headers. */
#include <string.h>

#include "sema/scope.h"
#include "target/headers.h"
#include "target/program.h"

static bool has_kernel(const struct scope *scope)
{
	return !scope->script->settings.user_runtime && index_types();
}

/* Returns why the name means none, or null. */
static const char *programs_add(const char *name, owner_list *owners)
{
	program_file_list files =
		name_is_pattern(name) ? program_glob(name) : (program_file_list){ 0 };
	const char *why_not = NULL;
	struct binary *binary = files.count ? NULL : program_find(name, &why_not);

	if (binary)
		vec_push(owners, ((struct owner){ .binary = binary }));
	vec_each(file, files) {
		binary = binary_of_program(file.path, file.root, &why_not);
		if (binary)
			vec_push(owners, ((struct owner){ .binary = binary }));
	}
	return binary ? NULL : why_not;
}

static void homes_add(struct scope *scope, const char *name, const char *headers,
		      owner_list *owners)
{
	index_list homes = { 0 };

	if ((strchr(name, '/') && !name_is_module_file(name)) || !has_kernel(scope))
		return;
	if (!strcmp(name, "kernel"))
		vec_push(&homes, index_of_kernel());
	else
		homes = modules_matching(name);
	vec_each(home, homes)
		vec_push(owners, ((struct owner){ home, .headers = *headers ? headers : NULL }));
}

/* A bare name may be a module's or a program's. The probe's own side of the machine goes first. */
static const char *owner_add(struct scope *scope, const char *written, struct loc loc,
			     owner_list *owners)
{
	const char *headers = written + strcspn(written, "<"), *why_not = NULL;
	const char *name = arena_strndup(written, headers - written);
	bool may_be_program =
		!*headers && strcmp(name, "kernel") != 0 && !library_is_standard(loc.source);
	int before = owners->count;

	if (!*name && *headers) {
		struct binary *binary = binary_of_headers(headers, false, &why_not);

		if (binary)
			vec_push(owners, ((struct owner){ .binary = binary }));
		return binary ? NULL : why_not;
	}
	if (may_be_program && scope_program(scope, loc))
		why_not = programs_add(name, owners);
	if (owners->count == before)
		homes_add(scope, name, headers, owners);
	if (owners->count == before && may_be_program && !why_not)
		why_not = programs_add(name, owners);
	return owners->count == before ? why_not : NULL;
}

static struct expr *named_find(struct scope *scope, const struct expr *modules, owner_list *owners)
{
	g_auto(GStrv) names = g_strsplit(modules->text, ":", 0);
	const char *text = modules->text, *why_not = NULL;

	for (char **name = names; *name; name++)
		if (**name)
			why_not = owner_add(scope, arena_strdup(*name), modules->loc, owners);
	if (owners->count)
		return NULL;
	if (why_not && (*text == '<' || strchr(text, '/')))
		return expr_unavailable(modules->loc, NULL, "cannot read '%s': %s", text, why_not);
	if (!has_kernel(scope))
		return expr_unavailable(modules->loc, "run the script with --vm",
					"a module's name needs a kernel");
	return expr_unavailable(modules->loc, "leave it out if the kernel itself is meant",
				"no module or program matches '%s'", text);
}

struct expr *owners_find(struct scope *scope, struct loc loc, const struct expr *modules,
			 owner_list *owners)
{
	struct index *own = scope->visit ? scope->visit->site->home : NULL;
	struct binary *program;

	if (modules && *modules->text)
		return named_find(scope, modules, owners);
	program = scope_program(scope, loc);
	if (program)
		vec_push(owners, ((struct owner){ .binary = program }));
	/* Code that any probe may use means the kernel, as it does in SystemTap. */
	if ((program && !scope->function && !(loc.source && loc.source->library)) ||
	    !has_kernel(scope))
		return NULL;
	if (own && own->module) {
		scope->visit->depends = true;
		vec_push(owners, ((struct owner){ own }));
	}
	vec_push(owners, ((struct owner){ index_of_kernel() }));
	return NULL;
}

struct binary *owner_binary(struct owner owner, struct loc loc)
{
	struct binary *binary;

	if (owner.home && library_is_standard(loc.source))
		return NULL;
	binary = owner.home ? binary_of_home(owner.home) : owner.binary;
	return binary_dwarf(binary) ? binary : NULL;
}

const char *owner_title(struct owner owner)
{
	if (!owner.home)
		return owner.binary->path;
	return owner.home->module ? arena_printf("the module %s", owner.home->module) :
				    "the kernel";
}

const char *owners_lack(owner_list owners, struct loc loc)
{
	vec_each(owner, owners)
		if (!owner_binary(owner, loc))
			return (owner.home ? binary_of_home(owner.home) : owner.binary)->no_dwarf;
	return NULL;
}
