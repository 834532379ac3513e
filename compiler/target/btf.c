// SPDX-License-Identifier: GPL-2.0-or-later
#include <bpf/btf.h>
#include <string.h>

#include "target/c_type.h"

/* A few scans are quicker than building a table, and most scripts need only a few. */
enum { SCANS_BEFORE_TABLE = 12 };

struct names {
	int scans;
	GHashTable *first; /* name to id */
	guint32 *next;	   /* id to the next of that name */
};

struct described {
	struct c_type type;
	const struct btf *btf;
	guint32 written_id, id;
};

static const struct c_source source;

static const char *name_of(const struct btf *btf, guint32 offset)
{
	const char *name = btf__name_by_offset(btf, offset);

	return name ? name : "";
}

static const char *type_name_of(const struct btf *btf, guint32 id)
{
	return name_of(btf, btf__type_by_id(btf, id)->name_off);
}

/* The id after @after of a type with this name, or 0. */
static guint32 id_named(const struct btf *btf, const char *name, guint32 after)
{
	static GHashTable *all;
	guint32 count = btf__type_cnt(btf);
	struct names *names;

	if (!all)
		all = g_hash_table_new(NULL, NULL);
	names = g_hash_table_lookup(all, btf);
	if (!names) {
		names = arena_alloc(sizeof(*names));
		g_hash_table_insert(all, (void *)btf, names);
	}
	if (!names->next && !after && ++names->scans > SCANS_BEFORE_TABLE) {
		names->next = arena_alloc(count * sizeof(*names->next));
		for (guint32 id = count - 1; id; id--) {
			const char *each = type_name_of(btf, id);

			if (!*each)
				continue;
			names->next[id] = GPOINTER_TO_UINT(names_get(names->first, each));
			names_put(&names->first, each, GUINT_TO_POINTER(id));
		}
	}
	if (names->next)
		return after ? names->next[after] : GPOINTER_TO_UINT(names_get(names->first, name));
	for (guint32 id = after + 1; id < count; id++)
		if (!strcmp(type_name_of(btf, id), name))
			return id;
	return 0;
}

/* A structure that one file only declares is usually defined by another. */
static guint32 id_defined(const struct btf *btf, guint32 declared)
{
	const char *name = type_name_of(btf, declared);
	guint32 found = 0;

	for (guint32 id = 0; (id = id_named(btf, name, id));) {
		if (!btf_is_composite(btf__type_by_id(btf, id)))
			continue;
		if (found)
			return declared;
		found = id;
	}
	return found ? found : declared;
}

static const struct c_type *type_of(const struct btf *btf, guint32 written_id)
{
	struct described *made =
		arena_new(struct described, { .source = &source }, btf, written_id);
	const struct btf_type *t = btf__type_by_id(btf, made->id = written_id);
	struct c_type *type = &made->type;

	while (btf_is_mod(t) || btf_is_typedef(t))
		t = btf__type_by_id(btf, made->id = t->type);
	if (btf_is_fwd(t))
		t = btf__type_by_id(btf, made->id = id_defined(btf, made->id));
	type->size = MAX(btf__resolve_size(btf, made->id), 0);
	switch (btf_kind(t)) {
	case BTF_KIND_UNKN:
		type->kind = C_VOID;
		break;
	case BTF_KIND_INT:
		type->kind = C_INTEGER;
		type->is_signed = btf_int_encoding(t) & BTF_INT_SIGNED;
		type->is_character = type->size == 1 && !(btf_int_encoding(t) & BTF_INT_BOOL);
		break;
	case BTF_KIND_ENUM:
	case BTF_KIND_ENUM64:
		type->kind = C_INTEGER;
		type->is_enum = true;
		type->is_signed = btf_kflag(t);
		break;
	case BTF_KIND_FLOAT:
		type->kind = C_FLOAT;
		break;
	case BTF_KIND_PTR:
		type->kind = C_POINTER;
		break;
	case BTF_KIND_ARRAY:
		type->kind = C_ARRAY;
		type->length = btf_array(t)->nelems;
		break;
	case BTF_KIND_STRUCT:
	case BTF_KIND_UNION:
		type->kind = C_RECORD;
		type->is_union = btf_is_union(t);
		break;
	case BTF_KIND_FUNC_PROTO:
		type->kind = C_FUNCTION;
		break;
	default:
		type->kind = C_OPAQUE;
	}
	return type;
}

static const struct described *own(const struct c_type *type)
{
	return (const struct described *)type;
}

static const struct btf_type *raw(const struct c_type *type)
{
	return btf__type_by_id(own(type)->btf, own(type)->id);
}

static const char *spelling(const struct btf *btf, guint32 id)
{
	const struct btf_type *t = btf__type_by_id(btf, id);
	const char *name = *name_of(btf, t->name_off) ? name_of(btf, t->name_off) : "{...}";

	switch (btf_kind(t)) {
	case BTF_KIND_UNKN:
		return "void";
	case BTF_KIND_PTR:
		return arena_printf("%s*", spelling(btf, t->type));
	case BTF_KIND_CONST:
		return arena_printf("%s const", spelling(btf, t->type));
	case BTF_KIND_VOLATILE:
	case BTF_KIND_RESTRICT:
	case BTF_KIND_TYPE_TAG:
		return spelling(btf, t->type);
	case BTF_KIND_ARRAY:
		return arena_printf("%s[]", spelling(btf, btf_array(t)->type));
	case BTF_KIND_FUNC_PROTO:
		return arena_printf("%s()", spelling(btf, t->type));
	case BTF_KIND_STRUCT:
		return arena_printf("struct %s", name);
	case BTF_KIND_UNION:
		return arena_printf("union %s", name);
	case BTF_KIND_FWD:
		return arena_printf("%s %s", btf_kflag(t) ? "union" : "struct", name);
	case BTF_KIND_ENUM:
	case BTF_KIND_ENUM64:
		return arena_printf("enum %s", name);
	default:
		return name;
	}
}

static const char *type_spelling(const struct c_type *type)
{
	return spelling(own(type)->btf, own(type)->written_id);
}

static const struct c_type *type_target(const struct c_type *type)
{
	return type_of(own(type)->btf,
		       type->kind == C_ARRAY ? btf_array(raw(type))->type : raw(type)->type);
}

static c_member_list type_members(const struct c_type *type, const char *wanted)
{
	const struct btf *btf = own(type)->btf;
	const struct btf_type *t = raw(type);
	c_member_list members = { 0 };

	for (int i = 0; i < btf_vlen(t); i++) {
		bool is_parameter = type->kind == C_FUNCTION;
		struct c_member member = { name_of(btf, is_parameter ?
								btf_params(t)[i].name_off :
								btf_members(t)[i].name_off) };

		if (wanted && *member.name && strcmp(member.name, wanted) != 0)
			continue;
		member.type =
			type_of(btf, is_parameter ? btf_params(t)[i].type : btf_members(t)[i].type);
		if (!is_parameter) {
			member.bit_offset = btf_member_bit_offset(t, i);
			member.bit_width = (int)btf_member_bitfield_size(t, i);
		}
		/* A last parameter of type void stands for "...". */
		if (member.type->kind != C_VOID)
			vec_push(&members, member);
	}
	return members;
}

static struct c_enumerator enumerator_at(const struct btf *btf, const struct btf_type *t, int index)
{
	if (btf_is_enum64(t))
		return (struct c_enumerator){ name_of(btf, btf_enum64(t)[index].name_off),
					      (gint64)btf_enum64_value(&btf_enum64(t)[index]) };
	return (struct c_enumerator){ name_of(btf, btf_enum(t)[index].name_off),
				      btf_kflag(t) ? btf_enum(t)[index].val :
						     (gint64)(guint32)btf_enum(t)[index].val };
}

static c_enumerator_list type_enumerators(const struct c_type *type)
{
	c_enumerator_list enumerators = { 0 };

	for (int i = 0; i < btf_vlen(raw(type)); i++)
		vec_push(&enumerators, enumerator_at(own(type)->btf, raw(type), i));
	return enumerators;
}

static const struct c_source source = { type_spelling, type_target, type_members,
					type_enumerators };

bool btf_find_enumerator(const struct btf *btf, const char *name, gint64 *value)
{
	for (guint32 id = 1; id < btf__type_cnt(btf); id++) {
		const struct btf_type *t = btf__type_by_id(btf, id);

		for (int i = 0; btf_is_any_enum(t) && i < btf_vlen(t); i++) {
			if (strcmp(enumerator_at(btf, t, i).name, name) != 0)
				continue;
			*value = enumerator_at(btf, t, i).value;
			return true;
		}
	}
	return false;
}

static bool is_nameable_type(const struct btf_type *t)
{
	return btf_is_composite(t) || btf_is_any_enum(t) || btf_is_typedef(t) || btf_is_int(t);
}

/* The spelling that compilers record for C's own types. */
static const char *base_type_name(const char *name)
{
	static const char *const pairs[][2] = {
		{ "long", "long int" },
		{ "unsigned long", "long unsigned int" },
		{ "short", "short int" },
		{ "unsigned short", "short unsigned int" },
		{ "long long", "long long int" },
		{ "unsigned long long", "long long unsigned int" },
		{ "unsigned", "unsigned int" },
	};

	for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
		if (!strcmp(name, pairs[i][0]))
			return pairs[i][1];
	return name;
}

const struct c_type *btf_find_type(const struct btf *btf, const char *name)
{
	bool tagged = g_str_has_prefix(name, "struct ") || g_str_has_prefix(name, "union ") ||
		      g_str_has_prefix(name, "enum ");
	const char *bare = tagged ? strchr(name, ' ') + 1 : base_type_name(name);
	guint32 found = 0;

	for (guint32 id = 0; (id = id_named(btf, bare, id));) {
		const struct btf_type *t = btf__type_by_id(btf, id);

		if (!is_nameable_type(t) || (tagged && strcmp(spelling(btf, id), name) != 0))
			continue;
		found = id;
		if (!btf_is_typedef(t))
			break;
	}
	return found ? type_of(btf, found) : NULL;
}

const struct c_type *btf_find_function(const struct btf *btf, const char *name, bool *ambiguous)
{
	guint32 found = 0;

	guint32 first = btf__base_btf(btf) ? btf__type_cnt(btf__base_btf(btf)) : 0;

	*ambiguous = false;
	for (guint32 id = 0; (id = id_named(btf, name, id));) {
		const struct btf_type *t = btf__type_by_id(btf, id);

		if (!btf_is_func(t) || id < first)
			continue;
		*ambiguous |= found && found != t->type;
		found = t->type;
	}
	return found ? type_of(btf, found) : NULL;
}

void btf_offer_types(const struct btf *btf, struct nearest *nearest)
{
	for (guint32 id = 1; id < btf__type_cnt(btf); id++)
		if (is_nameable_type(btf__type_by_id(btf, id)))
			nearest_offer(nearest, type_name_of(btf, id));
}

string_list btf_typedefs_after(const struct btf *btf, const char *prefix)
{
	const struct btf *base = btf__base_btf(btf);
	string_list names = { 0 };

	for (guint32 id = base ? btf__type_cnt(base) : 1; id < btf__type_cnt(btf); id++)
		if (btf_is_typedef(btf__type_by_id(btf, id)) &&
		    g_str_has_prefix(type_name_of(btf, id), prefix))
			vec_push(&names, type_name_of(btf, id) + strlen(prefix));
	names_sort(&names);
	return names;
}
