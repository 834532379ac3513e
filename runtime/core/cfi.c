// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/cfi.h"

enum { AUGMENTATION_MOST = 8, NO_COLUMN = 0xff };

/* DW_EH_PE_* */
enum {
	POINTER_WORD,
	POINTER_ULEB,
	POINTER_U2,
	POINTER_U8 = 4,
	POINTER_SLEB = 9,
	POINTER_S2,
	POINTER_S8 = 12,
	POINTER_FORM = 0x0f,
	POINTER_RELATIVE = 0x10,
};

/* DW_CFA_*. The last three have an operand in their low bits. */
enum {
	CFA_NOP,
	CFA_SET_LOC,
	CFA_ADVANCE_LOC1,
	CFA_ADVANCE_LOC2,
	CFA_ADVANCE_LOC4,
	CFA_OFFSET_EXTENDED,
	CFA_RESTORE_EXTENDED,
	CFA_UNDEFINED,
	CFA_SAME_VALUE,
	CFA_REGISTER,
	CFA_REMEMBER_STATE,
	CFA_RESTORE_STATE,
	CFA_DEF_CFA,
	CFA_DEF_CFA_REGISTER,
	CFA_DEF_CFA_OFFSET,
	CFA_DEF_CFA_EXPRESSION,
	CFA_EXPRESSION,
	CFA_OFFSET_EXTENDED_SF,
	CFA_DEF_CFA_SF,
	CFA_DEF_CFA_OFFSET_SF,
	CFA_VAL_OFFSET,
	CFA_VAL_OFFSET_SF,
	CFA_VAL_EXPRESSION,
	CFA_GNU_ARGS_SIZE = 0x2e,
	CFA_GNU_NEGATIVE_OFFSET_EXTENDED,
	CFA_ADVANCE_LOC = 0x40,
	CFA_OFFSET = 0x80,
	CFA_RESTORE = 0xc0,
};

static sp_ulong pointer_read(const struct sp_cfi *cfi, struct sp_reader *from, sp_u8 encoding)
{
	sp_ulong here = cfi->eh_frame_address + (from->at - cfi->bytes), value = 0;
	sp_u8 form = encoding & POINTER_FORM;

	if (form == POINTER_WORD)
		value = sp_reader_unsigned(from, cfi->word);
	else if (form == POINTER_ULEB || form == POINTER_SLEB)
		value = sp_reader_leb(from, form == POINTER_SLEB);
	else if (form >= POINTER_U2 && form <= POINTER_U8)
		value = sp_reader_unsigned(from, 2U << (form - POINTER_U2));
	else if (form >= POINTER_S2 && form <= POINTER_S8)
		value = sp_reader_signed(from, 2U << (form - POINTER_S2));
	else
		from->failed = 1;
	from->failed |= encoding > (POINTER_FORM | POINTER_RELATIVE);
	return encoding & POINTER_RELATIVE ? here + value : value;
}

/* Gives the entry's bytes after its id, and where its CIE is. A CIE is its own. */
static struct sp_reader entry_open(const struct sp_cfi *cfi, sp_ulong offset, sp_ulong *cie)
{
	sp_bool is_debug = offset >= cfi->eh_frame_size;
	struct sp_reader section = { cfi->bytes,
				     cfi->bytes + (is_debug ? cfi->size : cfi->eh_frame_size), 0 };
	struct sp_reader entry;
	sp_ulong length, id, id_offset;
	sp_u32 id_size = 4;

	sp_reader_take(&section, offset);
	length = sp_reader_unsigned(&section, 4);
	if (length == 0xffffffff) {
		length = sp_reader_unsigned(&section, 8);
		id_size = is_debug ? 8 : 4;
	}
	entry = sp_reader_take(&section, length);
	id_offset = entry.at - cfi->bytes;
	id = sp_reader_unsigned(&entry, id_size);
	if (is_debug)
		*cie = sp_extend(id, 8 * id_size) == ~0ULL ? offset : cfi->eh_frame_size + id;
	else
		*cie = id ? id_offset - id : offset;
	return entry;
}

static sp_bool augmentation_read(const struct sp_cfi *cfi, const sp_u8 *letters,
				 struct sp_reader data, struct sp_fde *fde)
{
	for (; *letters; letters++) {
		if (*letters == 'R')
			fde->encoding = sp_reader_unsigned(&data, 1);
		else if (*letters == 'P')
			pointer_read(cfi, &data, sp_reader_unsigned(&data, 1) & POINTER_FORM);
		else if (*letters == 'L')
			sp_reader_take(&data, 1);
		else if (*letters == 'S')
			fde->is_signal = 1;
		else
			return 0;
	}
	return !data.failed;
}

static sp_bool cie_read(const struct sp_cfi *cfi, sp_ulong offset, struct sp_fde *fde)
{
	sp_ulong own, version;
	struct sp_reader cie = entry_open(cfi, offset, &own);
	const sp_u8 *letters;

	version = sp_reader_unsigned(&cie, 1);
	letters = cie.at;
	while (sp_reader_unsigned(&cie, 1))
		if (cie.at - letters > AUGMENTATION_MOST)
			return 0;
	/* The sizes of an address and of a segment selector */
	if (version == 4 && sp_reader_unsigned(&cie, 2) != cfi->word)
		return 0;
	if (cie.failed || own != offset || (version != 1 && version != 3 && version != 4))
		return 0;
	*fde = (struct sp_fde){ .has_data = *letters == 'z' };
	fde->code_factor = sp_reader_uleb(&cie);
	fde->data_factor = sp_reader_sleb(&cie);
	fde->return_column = version == 1 ? sp_reader_unsigned(&cie, 1) : sp_reader_uleb(&cie);
	if (!augmentation_read(cfi, letters + fde->has_data,
			       sp_reader_take(&cie, fde->has_data ? sp_reader_uleb(&cie) : 0), fde))
		return 0;
	fde->initial = cie;
	return fde->return_column < SP_COLUMNS;
}

sp_bool sp_fde_read(const struct sp_cfi *cfi, sp_ulong offset, struct sp_fde *fde, sp_ulong *next)
{
	sp_ulong cie;
	struct sp_reader entry = entry_open(cfi, offset, &cie);

	*next = entry.failed ? 0 : entry.end - cfi->bytes;
	if (*next == cfi->eh_frame_size)
		*next = 0;
	if (entry.failed || cie == offset || !cie_read(cfi, cie, fde))
		return 0;
	fde->start = pointer_read(cfi, &entry, fde->encoding);
	fde->size = pointer_read(cfi, &entry, fde->encoding & POINTER_FORM);
	if (fde->has_data)
		sp_reader_take(&entry, sp_reader_uleb(&entry));
	fde->steps = entry;
	return !entry.failed;
}

struct program {
	struct sp_cfi cfi;
	struct sp_fde fde;
	struct sp_reader steps;
	sp_ulong location;
	struct sp_row *row;
	struct sp_row_scratch *scratch;
	sp_u32 depth;
};

static int value_fit(struct program *program, sp_ulong value)
{
	program->steps.failed |= sp_extend(value, 32) != value;
	return (int)value;
}

static int offset_read(struct program *program, sp_bool is_signed)
{
	return value_fit(program,
			 sp_reader_leb(&program->steps, is_signed) * program->fde.data_factor);
}

static sp_u8 column_read(struct program *program)
{
	sp_ulong column = sp_reader_uleb(&program->steps);

	return column < SP_COLUMNS ? column : NO_COLUMN;
}

static int expression_read(struct program *program)
{
	sp_ulong offset = program->steps.at - program->cfi.bytes;

	sp_reader_take(&program->steps, sp_reader_uleb(&program->steps));
	return value_fit(program, offset);
}

/* For the instructions that give a register a rule. Those for vector registers are read and dropped. */
static void rule_step(struct program *program, sp_u8 op, sp_u8 column)
{
	struct sp_rule rule = { SP_RULE_SAME, 0, 0 };

	switch (op) {
	case CFA_OFFSET_EXTENDED:
	case CFA_OFFSET_EXTENDED_SF:
		rule.kind = SP_RULE_AT_OFFSET;
		rule.value = offset_read(program, op == CFA_OFFSET_EXTENDED_SF);
		break;
	case CFA_GNU_NEGATIVE_OFFSET_EXTENDED:
		rule.kind = SP_RULE_AT_OFFSET;
		rule.value = value_fit(program, -(sp_long)offset_read(program, 0));
		break;
	case CFA_VAL_OFFSET:
	case CFA_VAL_OFFSET_SF:
		rule.kind = SP_RULE_IS_OFFSET;
		rule.value = offset_read(program, op == CFA_VAL_OFFSET_SF);
		break;
	case CFA_EXPRESSION:
	case CFA_VAL_EXPRESSION:
		rule.kind = op == CFA_EXPRESSION ? SP_RULE_AT_EXPRESSION : SP_RULE_IS_EXPRESSION;
		rule.value = expression_read(program);
		break;
	case CFA_REGISTER:
		rule.kind = SP_RULE_REGISTER;
		rule.column = column_read(program);
		break;
	case CFA_RESTORE_EXTENDED:
		if (column < SP_COLUMNS)
			rule = program->scratch->initial.rules[column];
		break;
	case CFA_UNDEFINED:
		rule.kind = SP_RULE_UNDEFINED;
		break;
	case CFA_SAME_VALUE:
		break;
	default:
		program->steps.failed = 1;
	}
	if (column >= SP_COLUMNS)
		return;
	program->row->rules[column] = rule;
	program->row->touched |= 1U << column;
}

static void cfa_step(struct program *program, sp_u8 op)
{
	struct sp_rule *cfa = &program->row->cfa;

	if (op == CFA_DEF_CFA_EXPRESSION) {
		*cfa = (struct sp_rule){ SP_RULE_IS_EXPRESSION, 0, expression_read(program) };
		return;
	}
	/* Half a rule can change only a rule of the same kind. */
	program->steps.failed |=
		op != CFA_DEF_CFA && op != CFA_DEF_CFA_SF && cfa->kind != SP_RULE_REGISTER;
	cfa->kind = SP_RULE_REGISTER;
	if (op != CFA_DEF_CFA_OFFSET && op != CFA_DEF_CFA_OFFSET_SF)
		cfa->column = column_read(program);
	if (op == CFA_DEF_CFA_SF || op == CFA_DEF_CFA_OFFSET_SF)
		cfa->value = offset_read(program, 1);
	else if (op != CFA_DEF_CFA_REGISTER)
		cfa->value = value_fit(program, sp_reader_uleb(&program->steps));
}

static void state_step(struct program *program, sp_u8 op)
{
	if (op == CFA_REMEMBER_STATE && program->depth < SP_STATES_MOST)
		program->scratch->states[program->depth++] = *program->row;
	else if (op == CFA_RESTORE_STATE && program->depth)
		*program->row = program->scratch->states[--program->depth];
	else
		program->steps.failed = 1;
}

static void program_step(struct program *program)
{
	sp_u8 op = *program->steps.at++, low = op % CFA_ADVANCE_LOC;

	switch (op < CFA_ADVANCE_LOC ? op : op - low) {
	case CFA_NOP:
		break;
	case CFA_ADVANCE_LOC:
		program->location += low * program->fde.code_factor;
		break;
	case CFA_ADVANCE_LOC1:
	case CFA_ADVANCE_LOC2:
	case CFA_ADVANCE_LOC4:
		program->location +=
			sp_reader_unsigned(&program->steps, 1U << (op - CFA_ADVANCE_LOC1)) *
			program->fde.code_factor;
		break;
	case CFA_SET_LOC:
		program->location =
			pointer_read(&program->cfi, &program->steps, program->fde.encoding);
		break;
	case CFA_OFFSET:
		rule_step(program, CFA_OFFSET_EXTENDED, low);
		break;
	case CFA_RESTORE:
		rule_step(program, CFA_RESTORE_EXTENDED, low);
		break;
	case CFA_REMEMBER_STATE:
	case CFA_RESTORE_STATE:
		state_step(program, op);
		break;
	case CFA_DEF_CFA:
	case CFA_DEF_CFA_SF:
	case CFA_DEF_CFA_REGISTER:
	case CFA_DEF_CFA_OFFSET:
	case CFA_DEF_CFA_OFFSET_SF:
	case CFA_DEF_CFA_EXPRESSION:
		cfa_step(program, op);
		break;
	case CFA_GNU_ARGS_SIZE:
		sp_reader_uleb(&program->steps);
		break;
	default:
		rule_step(program, op, column_read(program));
	}
}

static sp_bool program_run(struct program *program, struct sp_reader steps, sp_ulong address,
			   sp_long *budget)
{
	program->steps = steps;
	while (sp_reader_has_more(&program->steps) && program->location <= address) {
		if (--*budget < 0)
			return 0;
		program_step(program);
	}
	return !program->steps.failed;
}

enum sp_row_result sp_row_find(const struct sp_tables *tables, sp_u32 place, struct sp_row *row,
			       struct sp_row_scratch *scratch, sp_long *budget)
{
	const struct sp_mark *mark = sp_tables_mark(tables, SP_PART_ENTRIES, place);
	struct program program = {
		.cfi = { sp_tables_reader(tables, SP_PART_FRAMES, 0).at,
			 tables->parts[SP_PART_FRAMES].size, tables->eh_frame_size,
			 tables->eh_frame_address, tables->word },
		.row = row,
		.scratch = scratch,
	};
	sp_ulong address = tables->base + place, next;

	if (!mark || !sp_fde_read(&program.cfi, mark->offset, &program.fde, &next) ||
	    address - program.fde.start >= program.fde.size)
		return SP_ROW_NONE;
	*row = (struct sp_row){ .return_column = program.fde.return_column,
				.is_signal = program.fde.is_signal };
	scratch->initial = *row;
	program.location = program.fde.start;
	if (!program_run(&program, program.fde.initial, address, budget))
		return SP_ROW_FAILED;
	scratch->initial = *row;
	return program_run(&program, program.fde.steps, address, budget) ? SP_ROW_FOUND :
									   SP_ROW_FAILED;
}
