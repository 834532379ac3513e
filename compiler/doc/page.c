// SPDX-License-Identifier: GPL-2.0-or-later
#include "doc/page.h"

#include <stdlib.h>
#include <string.h>

#include "doc/outline.h"
#include "syntax/printer.h"

struct reader {
	struct page *page;
	struct outline outline;
};

static void item_add(struct reader *reader, enum item_kind kind, struct loc loc, const char *name,
		     const char *signature)
{
	struct item item = { kind, loc_outermost(loc), name, signature,
			     outline_comment(&reader->outline, loc, name) };

	if (*name == '_' || (!item.comment && kind == ITEM_GLOBAL))
		return;
	/* A marker's format says what it has. */
	if (!item.comment && kind != ITEM_BINDING) {
		diag_warning(item.loc, "'%s' is public but has no comment", name);
		diag_hint("describe it directly above, or start its name with _");
	}
	vec_push(&reader->page->items, item);
}

static void function_add(struct reader *reader, const struct function_decl *decl)
{
	GString *signature = g_string_new("function ");

	print_signature(signature, decl->head, decl->parameters);
	if (decl->embedded && decl->embedded->pragmas & PRAGMA_GURU)
		g_string_append(signature, "  /* needs -g */");
	item_add(reader, ITEM_FUNCTION, decl->head.loc, decl->head.name, arena_finish(signature));
}

static void alias_add(struct reader *reader, const struct probe_decl *decl)
{
	vec_each(point, decl->names) {
		const char *name = components_text(point.components);
		const struct expr *marker =
			decl->is_binding ? point.components.at[1].argument : NULL;

		item_add(reader, marker ? ITEM_BINDING : ITEM_PROBE, point.loc,
			 marker ? marker->text : name, arena_printf("probe %s", name));
	}
}

static void declarations_add(struct reader *reader, const struct unit *unit)
{
	vec_each(decl, unit->functions)
		if (!decl->is_private)
			function_add(reader, decl);
	vec_each(decl, unit->aliases)
		alias_add(reader, decl);
	vec_each(decl, unit->globals)
		if (!decl->is_private)
			item_add(reader, ITEM_GLOBAL, decl->head.loc, decl->head.name,
				 arena_printf("global %s", decl->head.name));
}

static void macro_add(struct reader *reader, token_list names)
{
	GString *signature = g_string_new(NULL);

	g_string_printf(signature, "@define %s", names.at[0].text);
	for (int i = 1; i < names.count; i++)
		g_string_append_printf(signature, "%s%s%s", i == 1 ? "(" : ", ", names.at[i].text,
				       i + 1 == names.count ? ")" : "");
	item_add(reader, ITEM_MACRO, names.at[0].loc, names.at[0].text, arena_finish(signature));
}

static int item_compare(const void *first, const void *second)
{
	const struct item *a = first, *b = second;

	return a->loc.offset != b->loc.offset ? (int)a->loc.offset - (int)b->loc.offset :
						strcmp(a->signature, b->signature);
}

/* The title is the first sentence. */
static void header_take(struct page *page, const struct comment *header)
{
	struct paragraph *first;
	const char *stop;

	page->header = *header;
	first = page->header.paragraphs.at;
	if (!first)
		return;
	stop = strstr(first->text, ". ");
	page->title = arena_strndup(
		first->text, stop ? (size_t)(stop - first->text) :
				    strlen(first->text) - g_str_has_suffix(first->text, "."));
	if (stop) {
		first->text = stop + strspn(stop, ". ");
	} else {
		page->header.paragraphs.at++;
		page->header.paragraphs.count--;
	}
}

static const char *page_name(const char *file)
{
	const char *dot = strrchr(file, '.');
	char *name = arena_strndup(file, dot ? (size_t)(dot - file) : strlen(file));

	g_strcanon(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_.", '-');
	return g_str_has_suffix(file, ".stpm") ? arena_printf("%s-macros", name) : name;
}

struct page *page_read(struct source *source, const char *file,
		       const struct environment *environment)
{
	struct page *page = arena_new(struct page, file, page_name(file), file);
	struct reader reader = { page, outline_read(source) };

	page->of_calls = g_str_has_suffix(file, ".calls");
	declarations_add(&reader, parse(reader.outline.unconditional, environment));
	if (g_str_has_suffix(file, ".stpm"))
		vec_each(names, reader.outline.macros)
			macro_add(&reader, names);
	if (page->items.count)
		qsort(page->items.at, page->items.count, sizeof(struct item), item_compare);
	if (reader.outline.header)
		header_take(page, reader.outline.header);
	return page;
}

/* An alias's own terms, and its file's. */
struct promises {
	const struct page *page;
	const struct comment *comment;
};

static void names_inherit(struct term *term, GHashTable *aliases, const struct page *page);

static void terms_append(struct term *to, term_list terms, GHashTable *aliases,
			 const struct page *page)
{
	vec_each(term, terms) {
		names_inherit(term, aliases, page);
		for (int i = 0; term != to && i < term->names.count; i++)
			vec_push(&to->names, term->names.at[i]);
	}
}

static void names_inherit(struct term *term, GHashTable *aliases, const struct page *page)
{
	const char *name = term->alias;
	const struct promises *other = name ? names_get(aliases, name) : NULL;

	if (!name)
		return;
	/* Cleared first, so that aliases that name each other come to an end. */
	term->alias = NULL;
	term->text = arena_printf("as in %s%s%s", name, *term->text ? " " : "", term->text);
	if (!other) {
		diag_warning(term->loc, "no documented alias is named '%s'", name);
		return;
	}
	if (other->page != page)
		terms_append(term, other->page->header.terms, aliases, other->page);
	terms_append(term, other->comment->terms, aliases, other->page);
}

void pages_link(page_list pages)
{
	GHashTable *aliases = NULL;

	vec_each(page, pages)
		vec_each(item, page->items)
			if (item.kind == ITEM_PROBE && item.comment)
				names_put(&aliases, item.name,
					  arena_new(struct promises, page, item.comment));
	vec_each(page, pages) {
		vec_each(term, page->header.terms)
			names_inherit(term, aliases, page);
		vec_each(item, page->items)
			for (int i = 0; item.comment && i < item.comment->terms.count; i++)
				names_inherit(item.comment->terms.at[i], aliases, page);
	}
}
