// SPDX-License-Identifier: GPL-2.0-or-later
/* The tables of user code, and walks through them: against libdw and libgcc, and with damage. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <dwarf.h>
#include <execinfo.h>
#include <link.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <ucontext.h>

#include "core/walk.h"
#include "debuginfo/lines.h"
#include "runner/frame_tables.h"
#include "runner/names.h"
#include "unit.h"

enum { LEVELS = 64, SIGNAL_LEVELS_AT_LEAST = 6 };

struct sp_image {
	struct debuginfo *info;
	GString *bytes;
};

static GHashTable *images;
static struct sp_walk walk;
static struct sp_level levels[LEVELS];
/* If set, all of memory is this file's code. */
static const struct sp_tables *everywhere;

static const struct sp_tables *tables_of(const struct sp_image *image)
{
	return (const struct sp_tables *)image->bytes->str;
}

static struct sp_image *image_get(const char *path)
{
	struct sp_image *image = g_hash_table_lookup(images, path);
	struct table_writer writer;
	char *trouble = NULL;

	if (image)
		return image;
	image = g_new(struct sp_image, 1);
	image->info = debuginfo_open(path, NULL, &trouble);
	assert_non_null(image->info);
	image->info->has_searched = true;
	table_writer_init(&writer, elf_base(image->info->own->elf), 8);
	table_writer_add_segments(&writer, image->info->own->elf);
	table_writer_add_frames(&writer, image->info->own->elf);
	table_writer_add_symbols(&writer, debuginfo_symbols(image->info), true);
	table_writer_add_lines(&writer, debuginfo_dwarf(image->info));
	image->bytes = table_writer_finish(&writer);
	assert_true(sp_tables_check(tables_of(image), image->bytes->len));
	g_hash_table_insert(images, (gpointer)path, image);
	return image;
}

static struct sp_image *image_at(const void *address, sp_ulong *bias)
{
	struct link_map *map;
	Dl_info info;

	if (!dladdr1(address, &info, (void **)&map, RTLD_DL_LINKMAP))
		return NULL;
	*bias = map->l_addr;
	return image_get(*map->l_name ? map->l_name : "/proc/self/exe");
}

static sp_bool locate(struct sp_walk *unused, sp_ulong address, struct sp_level *level)
{
	sp_ulong bias = 0;

	level->image = everywhere ? (const void *)everywhere : image_at((void *)address, &bias);
	if (!level->image)
		return false;
	level->tables = everywhere ? everywhere : tables_of(level->image);
	level->place = address - bias - level->tables->base;
	return true;
}

static sp_ulong restore(struct sp_walk *unused, sp_ulong slot, sp_ulong address)
{
	return address;
}

static void register_give(sp_u32 column, sp_ulong value)
{
	walk.registers.values[column] = value;
	walk.registers.known |= 1U << column;
}

static void walk_start(sp_ulong code, sp_ulong stack, sp_ulong frame)
{
	memset(&walk, 0, sizeof(walk));
	walk.locate = locate;
	walk.restore = restore;
	walk.word = 8;
	register_give(sp_code_column(&walk), code);
	register_give(sp_stack_column(&walk), stack);
	register_give(sp_frame_column(&walk), frame);
}

/* libdw gives each rule as an expression. */
static void row_compare(const struct sp_row *row, Dwarf_Frame *frame)
{
	Dwarf_Op room[3], *ops;
	size_t count;
	bool is_signal;

	assert_int_equal(dwarf_frame_info(frame, NULL, NULL, &is_signal), row->return_column);
	assert_int_equal(is_signal, row->is_signal);
	assert_int_equal(dwarf_frame_cfa(frame, &ops, &count), 0);
	assert_int_equal(row->cfa.kind == SP_RULE_REGISTER, count == 1 && ops->atom == DW_OP_bregx);
	if (row->cfa.kind == SP_RULE_REGISTER) {
		assert_int_equal(row->cfa.column, ops->number);
		assert_int_equal(row->cfa.value, ops->number2);
	}
	for (int column = 0; column < SP_COLUMNS; column++) {
		assert_int_equal(dwarf_frame_register(frame, column, room, &ops, &count), 0);
		if (count == 2 && ops->atom == DW_OP_call_frame_cfa &&
		    ops[1].atom == DW_OP_plus_uconst) {
			assert_int_equal(row->rules[column].kind, SP_RULE_AT_OFFSET);
			assert_int_equal(row->rules[column].value, ops[1].number);
		} else if (!count) {
			assert_in_range(row->rules[column].kind, SP_RULE_SAME, SP_RULE_UNDEFINED);
		}
	}
}

static void every_row_of_the_c_library_is_as_libdw_has_it(void **state)
{
	sp_ulong bias, rows = 0;
	struct sp_image *image = image_at(dlsym(RTLD_DEFAULT, "gnu_get_libc_version"), &bias);
	const struct sp_segment *code = sp_tables_code(tables_of(image), 0, G_MAXINT32);
	Dwarf_CFI *known = dwarf_getcfi_elf(image->info->own->elf);

	for (Dwarf_Addr at = code->place, end; at < code->place + code->size; at = end) {
		sp_long budget = SP_WALK_BUDGET;
		Dwarf_Frame *frame = NULL;
		struct sp_row row;

		end = at + 1;
		if (!dwarf_cfi_addrframe(known, at, &frame))
			dwarf_frame_info(frame, NULL, &end, NULL);
		for (Dwarf_Addr *each = (Dwarf_Addr[]){ at, end - 1, 0 }; *each; each++) {
			assert_int_equal(
				sp_row_find(tables_of(image), *each, &row, &walk.scratch, &budget),
				frame ? SP_ROW_FOUND : SP_ROW_NONE);
			if (frame)
				row_compare(&row, frame);
		}
		rows += frame != NULL;
		free(frame);
	}
	dwarf_cfi_end(known);
	assert_true(rows > 10000);
}

static void lines_and_symbols_are_as_libdw_has_them(void **state)
{
	struct sp_image *image = image_get("/proc/self/exe");
	const struct sp_tables *tables = tables_of(image);
	const struct sp_segment *code = sp_tables_code(tables, 0, G_MAXINT32);
	g_autoptr(GArray) ranges = unit_ranges_new(debuginfo_dwarf(image->info));
	sp_ulong compared = 0;

	for (sp_u32 place = code->place; place < code->place + code->size; place += 7) {
		const struct binary_symbol *known =
			debug_symbol_at(debuginfo_symbols(image->info), tables->base + place);
		const struct sp_symbol *symbol = sp_tables_symbol(tables, place);
		int number = 0;
		g_autofree char *source = source_at(ranges, tables->base + place, &number);
		sp_u32 line;

		assert_int_equal(symbol != NULL, known != NULL);
		if (symbol && known)
			assert_string_equal(sp_tables_string(tables, symbol->name), known->name);
		if (!source)
			continue;
		assert_string_equal(sp_tables_line(tables, place, &line), source);
		assert_int_equal(line, number);
		compared++;
	}
	assert_true(compared > 1000);
}

static void *known_levels[LEVELS];
static int known_count;
static sp_u32 level_count;

static __attribute__((noinline)) void both_walk(int signal)
{
	ucontext_t here;

	getcontext(&here);
	walk_start(here.uc_mcontext.gregs[REG_RIP], here.uc_mcontext.gregs[REG_RSP],
		   here.uc_mcontext.gregs[REG_RBP]);
	level_count = sp_walk_run(&walk, levels, LEVELS);
	known_count = backtrace(known_levels, LEVELS);
}

/* The sanitizer adds a level of its own to backtrace(), so they are compared from the bottom. */
static void a_walk_through_a_signal_agrees_with_libgcc(void **state)
{
	sigaction(SIGUSR1, &(struct sigaction){ .sa_handler = both_walk }, NULL);
	raise(SIGUSR1);
	assert_in_range(level_count, SIGNAL_LEVELS_AT_LEAST, known_count);
	for (sp_u32 i = 1; i < level_count; i++)
		assert_int_equal(levels[level_count - i].address, known_levels[known_count - i]);
	assert_int_equal(levels[1].flags | levels[2].flags, 0);
	assert_int_equal(levels[3].flags, SP_LEVEL_RETURN);
}

static bool evaluates(const char *code, size_t size, sp_ulong *result)
{
	walk_start(0x1234, 0, 0);
	walk.budget = SP_WALK_BUDGET;
	return sp_expression_run(
		&walk, (struct sp_reader){ (const sp_u8 *)code, (const sp_u8 *)code + size }, NULL,
		result);
}

#define GIVES(code, value) \
	(assert_true(evaluates(code, sizeof(code) - 1, &result)), assert_int_equal(result, value))
#define FAILS(code) assert_false(evaluates(code, sizeof(code) - 1, &result))

static void expressions_compute_or_fail(void **state)
{
	sp_ulong result;

	GIVES("\x80\x01\x3f\x1a\x35\x2a\x33\x24", 8); /* a PLT's: ((rip + 1 & 15) >= 5) << 3 */
	GIVES("\x09\xf9\x32\x1b", -3);		      /* -7 / 2 */
	GIVES("\x31\x32\x33\x17\x1c\x1e", -3);	      /* 1 2 3 rot: 3 * (1 - 2) */
	GIVES("\x0a\x01\x80\x31\x28\x01\x00\x1f", 0x8001);
	GIVES("\x0f\0\0\0\0\0\0\0\x80\x09\xff\x1b", 1ULL << 63);
	FAILS("\x31\x30\x1b");	   /* 1 / 0 */
	FAILS("\x2f\xfd\xff");	   /* a loop */
	FAILS("\x31\x2f\xfc\xff"); /* one that pushes */
	FAILS("\x31\x2f\x00\x80"); /* a jump out */
	FAILS("\x30\x06");	   /* a bad address */
	FAILS("\x73\x00");	   /* a register that is not known */
	FAILS("\x22");
}

/* Each table is a copy of exactly its size, so the sanitizer sees any read past it. */
static void damaged_tables_and_stacks_end_the_walk(void **state)
{
	const struct sp_image *image = image_get("/proc/self/exe");
	const struct sp_tables *sound = tables_of(image);
	const struct sp_segment *code = sp_tables_code(sound, 0, G_MAXINT32);
	g_autoptr(GRand) random = g_rand_new_with_seed(1);
	sp_ulong stack[256], cut = 0, deep = 0, refused = 0;

#define ANY(count) (sp_u32) g_rand_int_range(random, 0, (gint32)(count))
	for (int round = 0; round < 600; round++) {
		g_autofree sp_u8 *copy = g_memdup2(sound, image->bytes->len);
		sp_u32 kind = ANY(2) ? SP_PART_FRAMES : ANY(SP_PARTS), line, place;

		for (sp_u32 i = ANY(sound->parts[kind].size / 8 + 1); i--;)
			copy[sound->parts[kind].offset + ANY(sound->parts[kind].size)] = ANY(256);
		if (round % 8 == 0)
			copy[ANY(sizeof(*sound))] = ANY(256);
		everywhere = (const struct sp_tables *)copy;
		refused += !sp_tables_check(everywhere, image->bytes->len);
		for (size_t i = 0; i < G_N_ELEMENTS(stack); i++)
			stack[i] = ANY(4) ? sound->base + code->place + ANY(code->size) :
					    (sp_ulong)&stack[ANY(G_N_ELEMENTS(stack))];
		for (int i = 0; i < 30 && sp_tables_check(everywhere, image->bytes->len); i++) {
			const struct sp_symbol *symbol = sp_tables_symbol(everywhere, stack[i]);
			const char *source = sp_tables_line(everywhere, stack[i], &line);

			assert_true(strlen(source ? source : "") < image->bytes->len);
			assert_true(
				strlen(sp_tables_string(everywhere, symbol ? symbol->name : 0)) <
				image->bytes->len);
			sp_tables_place(everywhere, stack[i], &place);
			walk_start(stack[i], (sp_ulong)stack, (sp_ulong)&stack[64]);
			level_count = sp_walk_run(&walk, levels, LEVELS);
			assert_in_range(level_count, 1, LEVELS);
			cut += !levels[level_count - 1].address;
			deep += level_count > 3;
		}
	}
	everywhere = NULL;
	assert_true(cut > 1000 && deep > 1000 && refused > 10);
}

/* They record bare addresses, and the runner follows what each process maps. */
static void stacks_of_earlier_modules_are_named(void **state)
{
	enum { PARENT = 7, CHILD, START = 0x10000000 };
	const struct sp_tables *tables = tables_of(image_get("/proc/self/exe"));
	const struct sp_segment *code = sp_tables_code(tables, 0, G_MAXINT32);
	g_autoptr(GString) text = g_string_new(NULL);
	sp_ulong bias = 0, frames[] = { (sp_ulong)both_walk, (sp_ulong)restore + 1, 5 };
	struct names names;

	image_at(both_walk, &bias);
	for (int i = 0; i < 2; i++)
		frames[i] += START - bias - tables->base - code->place;
	names_init(&names);
	names_add_mapping(&names,
			  &(struct sp_mapping_record){ PARENT, 0, START, code->size, code->offset },
			  "/proc/self/exe");
	names_add_mapping(&names, &(struct sp_mapping_record){ CHILD, PARENT }, "");
	names_show_stack(&names, &(struct sp_stack_record){ CHILD, SP_NAMING_BRIEF, 3 }, frames,
			 text);
	names_show_stack(&names, &(struct sp_stack_record){ CHILD, SP_NAMING_FOLDED, 3 }, frames,
			 text);
	assert_string_equal(text->str,
			    "both_walk+0x0\nrestore+0x1\n0x5\n;[unknown];restore;both_walk");
	names_clear(&names);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_row_of_the_c_library_is_as_libdw_has_it),
		cmocka_unit_test(lines_and_symbols_are_as_libdw_has_them),
		cmocka_unit_test(a_walk_through_a_signal_agrees_with_libgcc),
		cmocka_unit_test(expressions_compute_or_fail),
		cmocka_unit_test(damaged_tables_and_stacks_end_the_walk),
		cmocka_unit_test(stacks_of_earlier_modules_are_named),
	};

	images = g_hash_table_new(g_str_hash, g_str_equal);
	return cmocka_run_group_tests(tests, NULL, NULL);
}
