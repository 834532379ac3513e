// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The arguments of a marker. Each is SIZE@OPERAND, where the size is negative for a signed value
 * and ends in f for a float, and the operand is in the AT&T syntax of x86-64.
 */
#include <string.h>

#include "target/dynamic.h"
#include "target/sdt.h"
#include "target/spot.h"

#define NAME_BYTES G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_.$"
#define IN_REGISTERS "build it with -DSTAP_SDT_ARG_CONSTRAINT=r, which keeps arguments in registers"

enum { WORD = 8, DWARF_XMM0 = 17, XMM_COUNT = 16 };

struct parser {
	struct binary *binary;
	const char *at;
	const char *why_not; /* the first */
};

struct register_name {
	int number; /* DWARF's */
	int size;
	bool is_high; /* %ah and its like */
};

/* What stands before the parentheses */
struct displacement {
	guint64 number;
	bool has_symbol;
	bool is_direct; /* it stands for what the symbol's slot would hold, so nothing is loaded */
};

static void parser_fail(struct parser *parser, const char *why_not)
{
	if (!parser->why_not)
		parser->why_not = why_not ? why_not : "that is not an operand of x86-64";
	parser->at += strlen(parser->at);
}

static bool text_take(struct parser *parser, const char *text)
{
	const char *start = parser->at + strspn(parser->at, " ");

	if (!g_str_has_prefix(start, text))
		return false;
	parser->at = start + strlen(text);
	return true;
}

static const char *name_take(struct parser *parser)
{
	const char *start = parser->at;

	while (*parser->at && (strchr(NAME_BYTES, *parser->at) || (guchar)*parser->at > 127))
		parser->at++;
	return arena_strndup(start, parser->at - start);
}

static bool register_find(const char *name, struct register_name *found)
{
	static const char *const old[][5] = {
		{ "rax", "eax", "ax", "al", "ah" }, { "rdx", "edx", "dx", "dl", "dh" },
		{ "rcx", "ecx", "cx", "cl", "ch" }, { "rbx", "ebx", "bx", "bl", "bh" },
		{ "rsi", "esi", "si", "sil" },	    { "rdi", "edi", "di", "dil" },
		{ "rbp", "ebp", "bp", "bpl" },	    { "rsp", "esp", "sp", "spl" },
	};
	static const char *const suffixes[] = { "", "d", "w", "b", NULL };

	for (int number = 0; number < XMM_COUNT; number++) {
		for (int form = 0; form < (int)G_N_ELEMENTS(suffixes); form++) {
			g_autofree char *numbered =
				suffixes[form] ? g_strdup_printf("r%d%s", number, suffixes[form]) :
						 NULL;

			*found = (struct register_name){ number, MAX(WORD >> form, 1),
							 !suffixes[form] };
			if (!g_strcmp0(name, number < (int)G_N_ELEMENTS(old) ? old[number][form] :
									       numbered))
				return true;
		}
	}
	return false;
}

static struct register_name register_take(struct parser *parser)
{
	const char *name = name_take(parser);
	struct register_name found = { 0 };
	guint64 number;

	if (g_str_has_prefix(name, "xmm") &&
	    g_ascii_string_to_unsigned(name + strlen("xmm"), 10, 0, XMM_COUNT - 1, &number, NULL))
		return (struct register_name){ DWARF_XMM0 + (int)number, 2 * WORD };
	if (!register_find(name, &found))
		parser_fail(parser, arena_printf("spile cannot read the register %%%s", name));
	return found;
}

static struct expr *register_read(struct register_name name)
{
	return place_in_register(name.number).words[0];
}

static struct expr *operation(enum op op, struct expr *left, struct expr *right)
{
	return expr_op(EXPR_BINARY, op, LOC_NONE, left, right);
}

static struct expr *number(guint64 value)
{
	return expr_number(LOC_NONE, (gint64)value);
}

static void address_add(address_list *found, Dwarf_Addr address)
{
	vec_each(known, *found)
		if (known == address)
			return;
	vec_push(found, address);
}

/* The binary's own list has neither thread-local variables nor the labels of assembly. */
static void symbols_search(Elf *elf, const char *name, bool is_thread_local, address_list *found)
{
	Elf_Scn *table = elf_section(elf, ".symtab");
	Elf_Data *data = elf_getdata(table, NULL);
	GElf_Shdr header;
	GElf_Sym symbol;

	for (int i = 1; gelf_getshdr(table, &header) && gelf_getsym(data, i, &symbol); i++)
		if (symbol.st_shndx != SHN_UNDEF && symbol.st_shndx != SHN_ABS &&
		    is_thread_local == (GELF_ST_TYPE(symbol.st_info) == STT_TLS) &&
		    !g_strcmp0(elf_strptr(elf, header.sh_link, symbol.st_name), name))
			address_add(found, symbol.st_value);
}

static guint64 symbol_address(struct parser *parser, const char *name, bool is_thread_local)
{
	binary_symbol_list symbols = binary_symbols(parser->binary);
	const struct debuginfo *debug = parser->binary->debug;
	address_list found = { 0 };

	vec_each(symbol, symbols)
		if (!is_thread_local && !strcmp(symbol.name, name))
			address_add(&found, symbol.address);
	if (!found.count)
		symbols_search((debug->separate ? debug->separate : debug->own)->elf, name,
			       is_thread_local, &found);
	if (found.count == 1)
		return *found.at;
	if (found.count)
		parser_fail(parser, arena_printf("%s has %d symbols called %s; " IN_REGISTERS,
						 parser->binary->path, found.count, name));
	else if (g_str_has_prefix(name, ".L"))
		parser_fail(parser,
			    "the assembler keeps no label that starts with .L; " IN_REGISTERS);
	else if (!binary_dwarf(parser->binary))
		parser_fail(parser, arena_printf("there is no symbol %s; %s", name,
						 parser->binary->no_dwarf));
	else
		parser_fail(parser, arena_printf("%s has no symbol %s; " IN_REGISTERS,
						 parser->binary->path, name));
	return 0;
}

static guint64 thread_offset(struct parser *parser, const char *name)
{
	guint64 offset = symbol_address(parser, name, true);
	gint64 block = 0;

	if (!dynamic_own_block(parser->binary, &block))
		parser_fail(parser, "the file has no thread-local variables");
	return offset + block;
}

static guint64 term_take(struct parser *parser, struct displacement *sum, bool is_negative)
{
	const char *name;
	guint64 value;
	char *rest;

	parser->at += strspn(parser->at, " ");
	if (g_ascii_isdigit(*parser->at)) {
		value = g_ascii_strtoull(parser->at, &rest, 0);
		parser->at = rest;
		return value;
	}
	name = name_take(parser);
	if (!*name || is_negative || sum->has_symbol) {
		parser_fail(parser, NULL);
		return 0;
	}
	if (text_take(parser, "@tpoff") || text_take(parser, "@TPOFF"))
		return thread_offset(parser, name);
	sum->has_symbol = true;
	if (text_take(parser, "@GOTPCREL")) {
		value = dynamic_slot(parser->binary, name);
		if (value)
			return value;
		/* The loader fills no slot for it by name, so it is the file's own. */
		sum->is_direct = true;
	}
	if (*parser->at == '@')
		parser_fail(parser, "spile does not know that relocation; " IN_REGISTERS);
	return symbol_address(parser, name, false);
}

static struct displacement displacement_take(struct parser *parser)
{
	struct displacement sum = { 0 };
	bool is_negative = text_take(parser, "-");

	do {
		guint64 term;

		/* As in x+-4 */
		is_negative ^= text_take(parser, "-");
		term = term_take(parser, &sum, is_negative);
		sum.number += is_negative ? -term : term;
		is_negative = text_take(parser, "-");
	} while (is_negative || text_take(parser, "+"));
	return sum;
}

static struct expr *displacement_value(struct displacement sum)
{
	return sum.has_symbol ?
		       operation(OP_ADD, place_word("sp_site_bias(c)"), number(sum.number)) :
		       number(sum.number);
}

static struct expr *address_register_take(struct parser *parser)
{
	struct register_name name = register_take(parser);

	if (name.size != WORD)
		parser_fail(parser, NULL);
	return register_read(name);
}

/* Adds what follows the opening parenthesis: BASE,INDEX,SCALE), of which each is optional. */
static struct expr *registers_add(struct parser *parser, struct expr *address, bool has_symbol)
{
	struct expr *index;
	guint64 scale = 1;

	if (text_take(parser, "%rip")) {
		if (!has_symbol)
			parser_fail(parser, "without a symbol, %rip means nothing at a marker");
	} else if (text_take(parser, "%")) {
		address = operation(OP_ADD, address_register_take(parser), address);
	}
	if (text_take(parser, ",")) {
		if (!text_take(parser, "%"))
			parser_fail(parser, NULL);
		index = address_register_take(parser);
		if (text_take(parser, ","))
			scale = term_take(parser, &(struct displacement){ .has_symbol = true },
					  false);
		if (!scale || WORD % scale)
			parser_fail(parser, NULL);
		address = operation(OP_ADD, address, operation(OP_MULTIPLY, index, number(scale)));
	}
	if (!text_take(parser, ")"))
		parser_fail(parser, NULL);
	return address;
}

static struct expr *memory_take(struct parser *parser, int size, bool is_thread_local)
{
	struct expr *load = expr_text(EXPR_AT, LOC_NONE, "@uderef"), *address;
	struct displacement sum = { 0 };

	/* The parentheses of (x+4)(%rip) only group. */
	if (*parser->at == '(' && !strchr("%,", parser->at[1])) {
		parser->at++;
		sum = displacement_take(parser);
		if (!text_take(parser, ")"))
			parser_fail(parser, NULL);
	} else if (*parser->at != '(') {
		sum = displacement_take(parser);
	}
	address = displacement_value(sum);
	if (text_take(parser, "("))
		address = registers_add(parser, address, sum.has_symbol);
	if (sum.is_direct)
		return address;
	if (is_thread_local)
		address = operation(OP_ADD, place_word("sp_thread_pointer()"), address);
	expr_add(load, number(size));
	expr_add(load, address);
	return load;
}

static struct expr *operand_take(struct parser *parser, int size)
{
	struct register_name name;

	if (text_take(parser, "$"))
		return displacement_value(displacement_take(parser));
	if (text_take(parser, "%fs:"))
		return memory_take(parser, size, true);
	if (!text_take(parser, "%"))
		return memory_take(parser, size, false);
	name = register_take(parser);
	return name.is_high ? operation(OP_SHIFT_RIGHT, register_read(name), number(8)) :
			      register_read(name);
}

/* The length of the SIZE@ that the text starts with, or 0. */
static size_t prefix_length(const char *text)
{
	size_t sign = *text == '-', length = sign + strspn(text + sign, G_CSET_DIGITS);

	if (length == sign)
		return 0;
	length += text[length] == 'f';
	return text[length] == '@' ? length + 1 : 0;
}

struct sdt_argument sdt_argument_parse(struct binary *binary, const char *text)
{
	struct parser parser = { binary, text + prefix_length(text) };
	bool has_size = prefix_length(text), is_float = has_size && parser.at[-2] == 'f';
	/* The oldest headers give no size. */
	gint64 size = has_size ? g_ascii_strtoll(text + (*text == '-'), NULL, 10) : WORD;
	struct expr *value;

	if (size < 1 || size > WORD || WORD % size)
		return (struct sdt_argument){
			.why_not = arena_printf("it has %" G_GINT64_FORMAT
						" bytes, and a script's numbers have 1, 2, 4 or 8",
						size)
		};
	value = operand_take(&parser, (int)size);
	if (parser.at[strspn(parser.at, " ")])
		parser_fail(&parser, NULL);
	return (struct sdt_argument){ value, (int)size, has_size && *text == '-' && !is_float,
				      parser.why_not };
}

/* Some assemblers' operands have spaces inside, so with sizes only a size starts the next. */
string_list sdt_operands(const struct sdt_marker *marker)
{
	g_auto(GStrv) words = g_strsplit(marker->operands, " ", -1);
	string_list operands = { 0 };

	for (char **word = words; *word; word++) {
		if (!**word || (!operands.count && !strcmp(*word, ":")))
			continue;
		if (operands.count && prefix_length(*operands.at) && !prefix_length(*word))
			operands.at[operands.count - 1] =
				arena_printf("%s %s", operands.at[operands.count - 1], *word);
		else
			vec_push(&operands, arena_strdup(*word));
	}
	return operands;
}
