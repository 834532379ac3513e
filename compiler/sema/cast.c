// SPDX-License-Identifier: GPL-2.0-or-later
/* Types by name, for @cast and @enumname. BTF is asked before DWARF, which takes longer. */
#include <string.h>

#include "sema/scope.h"
#include "target/dwarf/directory.h"
#include "target/dwarf/types.h"
#include "target/headers.h"

struct type_search {
	struct scope *scope;
	const char *name;
	struct loc loc;
	owner_list owners;
	bool is_ambiguous;
	const char *headers, *why_not; /* of kernel headers that did not compile */
};

static const struct c_type *quick_find(const struct type_search *search, struct owner owner)
{
	const struct btf *btf = owner.home ? index_types_of(owner.home) : NULL;
	const struct c_type *type = btf ? btf_find_type(btf, search->name) : NULL;

	return type ? type : c_type_builtin(search->name, !owner.home);
}

static const struct c_type *described_find(struct type_search *search, struct owner owner)
{
	const struct site *site = search->scope->visit ? search->scope->visit->site : NULL;
	struct binary *binary = owner_binary(owner, search->loc);
	bool is_own =
		site && (owner.home ? site->home == owner.home : site->binary == owner.binary);
	const struct c_type *type = NULL;

	if (binary)
		type = dwarf_find_type(binary,
				       is_own ? scope_spot(search->scope, search->loc) : NULL,
				       search->name, &search->is_ambiguous);
	if (type || !owner.headers || library_is_standard(search->loc.source))
		return type;
	binary = binary_of_headers(owner.headers, true, &search->why_not);
	search->headers = binary ? NULL : owner.headers;
	return binary && binary_dwarf(binary) ?
		       dwarf_find_type(binary, NULL, search->name, &search->is_ambiguous) :
		       NULL;
}

static const struct c_type *owners_search(struct type_search *search)
{
	const struct c_type *type = NULL;

	vec_each(owner, search->owners) {
		type = quick_find(search, owner);
		if (!type && !owner.home)
			type = described_find(search, owner);
		if (type || search->is_ambiguous)
			return type;
	}
	vec_each(owner, search->owners)
		if (!type && owner.home && !search->is_ambiguous)
			type = described_find(search, owner);
	return type;
}

static struct expr *type_unknown(const struct type_search *search)
{
	const char *space = strchr(search->name, ' '), *hint, *lack;
	struct nearest nearest = { .wanted = space ? space + 1 : search->name };
	struct owner first = search->owners.at[0];

	if (search->headers)
		return expr_unavailable(search->loc, NULL, "cannot read the kernel's %s: %s",
					search->headers, search->why_not);
	if (search->is_ambiguous)
		return expr_unavailable(
			search->loc, "probe the file that has the one you mean, or name its header",
			"%s has several different types called '%s'", owner_title(first),
			search->name);
	vec_each(owner, search->owners) {
		if (owner.home)
			btf_offer_types(owner.home->types ? owner.home->types : index_types(),
					&nearest);
		else if (owner_binary(owner, search->loc))
			directory_offer(owner.binary, NAME_TYPE, &nearest);
	}
	lack = first.home ? NULL : owners_lack(search->owners, search->loc);
	hint = first.home ?
		       "only types that the kernel itself uses are in its BTF; name a module after the type" :
	       lack ? arena_printf(
			      "without DWARF only C's own types are known; name a header as \"<NAME>\", or %s",
			      lack) :
		      "name its library, a header as \"<NAME>\", or \"kernel\" after the type";
	return expr_unavailable(search->loc, nearest_hint(&nearest, hint), "%s has no type '%s'",
				first.home ? "the kernel" : owner_title(first), search->name);
}

struct expr *type_find(struct scope *scope, const struct expr *name, const struct expr *modules,
		       const struct c_type **type)
{
	struct type_search search = { scope, .loc = name->loc };
	struct expr *problem = owners_find(scope, name->loc, modules, &search.owners);
	size_t length = strlen(name->text);
	int stars = 0;

	if (problem)
		return problem;
	if (!search.owners.count)
		return expr_unavailable(name->loc, "run the script with --vm",
					"a type's name needs a kernel");
	for (; length && strchr("* ", name->text[length - 1]); length--)
		stars += name->text[length - 1] == '*';
	search.name = arena_strndup(name->text, length);
	*type = owners_search(&search);
	if (!*type)
		return type_unknown(&search);
	for (stars = MIN(stars, TREE_DEPTH_MAX); stars; stars--)
		*type = c_type_pointer_to(*type);
	return NULL;
}

struct expr *cast_elaborate(struct scope *scope, const struct expr *parsed)
{
	const struct c_type *type = NULL;
	struct expr *pointer =
		type_find(scope, operand(parsed, 1),
			  parsed->operands.count > 2 ? operand(parsed, 2) : NULL, &type);

	if (pointer)
		return pointer;
	pointer =
		expr_native(parsed->loc, 0, "$0", expr_elaborate(scope, operand(parsed, 0)), NULL);
	pointer->c_type = c_type_pointer_to(type);
	return pointer;
}
