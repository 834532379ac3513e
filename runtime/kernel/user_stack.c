// SPDX-License-Identifier: GPL-2.0-or-later
/* Joins the core's walk to the current task: its registers, its map and its uprobes. */
#include "kernel/user_stack.h"

#include <linux/mm.h>
#include <linux/sched/task_stack.h>
#include <linux/uaccess.h>
#include <linux/uprobes.h>

#include "core/session.h"
#include "kernel/processor.h"
#include "kernel/stack.h"

enum { AREAS_SEARCHED_MOST = 4096, INSTRUCTION_MOST = 15, TRAMPOLINE_SIZE = 17 };

static const struct sp_recent_area *recent_find(struct sp_user_stack *stack, sp_ulong address)
{
	struct sp_recent_area *recent;

	for (unsigned int i = 0; i < min_t(unsigned int, stack->recent_count, SP_RECENT_AREAS); i++)
		if (sp_area_has(&stack->recent[i].area, address))
			return &stack->recent[i];
	recent = &stack->recent[stack->recent_count++ % SP_RECENT_AREAS];
	sp_area_find(&stack->memory, address, &recent->area);
	recent->image = recent->area.has_file ? sp_image_find(&recent->area.identity) : NULL;
	recent->tables = sp_image_tables(recent->image);
	if (!recent->area.has_file || !recent->area.is_code || recent->tables)
		return recent;
	stack->lacks_tables |= !recent->image || !READ_ONCE(recent->image->is_unreadable);
	if (sp_image_is_due(recent->image))
		sp_images_miss();
	return recent;
}

const struct sp_area *sp_user_locate(struct sp_user_stack *stack, sp_ulong address,
				     struct sp_level *level)
{
	const struct sp_recent_area *recent = recent_find(stack, address);

	/* Zeroed data goes on past the end of its file's mapping. */
	if (recent->area.is_mapped && !recent->area.has_file && !recent->area.is_code)
		recent = recent_find(stack, recent->area.start - 1);
	if (recent->tables &&
	    sp_tables_place(recent->tables, address - recent->area.start + recent->area.offset,
			    &level->place)) {
		level->image = recent->image;
		level->tables = recent->tables;
	}
	return &recent_find(stack, address)->area;
}

static struct sp_user_stack *stack_of(struct sp_walk *walk)
{
	return container_of(walk, struct sp_user_stack, walk);
}

static sp_bool code_locate(struct sp_walk *walk, sp_ulong address, struct sp_level *level)
{
	return sp_user_locate(stack_of(walk), address, level)->is_code;
}

#ifdef CONFIG_UPROBES

static bool is_trampoline(struct sp_user_stack *stack, unsigned long address)
{
	return READ_ONCE(current->utask) && address % PAGE_SIZE < TRAMPOLINE_SIZE &&
	       sp_area_is_trampoline(&recent_find(stack, address)->area);
}

/* The return address that the kernel took from @slot, or 0. An interrupt may come as a call is freed. */
static unsigned long call_find(unsigned long slot)
{
	const struct uprobe_task *task = READ_ONCE(current->utask);
	struct return_instance call;

	if (!task || get_kernel_nofault(call.next, &task->return_instances))
		return 0;
	for (int i = 0; i < MAX_URETPROBE_DEPTH && call.next && virt_addr_valid(call.next); i++) {
		if (copy_from_kernel_nofault(&call, call.next, sizeof(call)))
			break;
		if (call.stack == slot)
			return call.orig_ret_vaddr;
	}
	return 0;
}

static sp_ulong address_restore(struct sp_walk *walk, sp_ulong slot, sp_ulong address)
{
	if (PAGE_ALIGNED(address) && is_trampoline(stack_of(walk), address))
		return call_find(slot) ?: address;
	return address;
}

/*
 * The trampoline is a breakpoint. From Linux 6.11 it is mostly a system call instead, between three
 * pushes and two pops, and the kernel leaves the return address in the first word that was pushed.
 */
static void trampoline_undo(struct sp_walk *walk, sp_ulong *code, sp_ulong *top)
{
	enum { BREAKPOINT = 0xcc, AFTER_CALL = 13 };
	static const u8 pushed[TRAMPOLINE_SIZE] = {
		[1] = 1, [2] = 2, [4] = 3, [11] = 3, [AFTER_CALL] = 3, [15] = 2, [16] = 1
	};
	unsigned long offset = *code % PAGE_SIZE, slot = *top - walk->word;
	sp_ulong first, address;

	if (!sp_walk_read(*code - offset, 1, &first))
		return;
	if (first != BREAKPOINT)
		slot += (unsigned long)pushed[offset] * walk->word;
	address = call_find(slot);
	if (!address && (offset < AFTER_CALL || !sp_walk_read(slot, walk->word, &address)))
		return;
	*code = address;
	*top = slot + walk->word;
}

/* A sample may find the task in the trampoline, or in the copy of a probed instruction. */
static void detour_undo(struct sp_user_stack *stack, sp_ulong *code, sp_ulong *top)
{
	const struct uprobe_task *task = READ_ONCE(current->utask);
	struct uprobe *stepped;
	unsigned long copy, place;

	if (!task || get_kernel_nofault(stepped, &task->active_uprobe) ||
	    get_kernel_nofault(copy, &task->xol_vaddr) || get_kernel_nofault(place, &task->vaddr))
		return;
	if (stepped && *code - copy <= INSTRUCTION_MOST)
		*code += place - copy;
	else if (is_trampoline(stack, *code))
		trampoline_undo(&stack->walk, code, top);
}

#else

static sp_ulong address_restore(struct sp_walk *walk, sp_ulong slot, sp_ulong address)
{
	return address;
}

static void detour_undo(struct sp_user_stack *stack, sp_ulong *code, sp_ulong *top)
{
}

#endif

static void registers_take(struct sp_walk *walk, const struct pt_regs *regs, bool has_all)
{
	static const u8 wide[] = { SP_USER_COLUMNS }, narrow[] = { SP_USER_32_COLUMNS };
	const sp_ulong *words = (const sp_ulong *)regs;

	for (unsigned int i = 0; i < ARRAY_SIZE(wide); i++)
		walk->registers.values[i] = words[wide[i]];
	for (unsigned int i = 0; walk->word == 4 && i < ARRAY_SIZE(narrow); i++)
		walk->registers.values[i] = (u32)words[wide[narrow[i]]];
	walk->registers.saved = 0;
	walk->registers.known = has_all ? BIT(sp_code_column(walk) + 1) - 1 :
					  BIT(sp_code_column(walk)) | BIT(sp_stack_column(walk)) |
						  BIT(sp_frame_column(walk));
}

static struct pt_regs *user_registers(void)
{
	struct pt_regs *regs = task_pt_regs(current);

	return current->mm && !(current->flags & (PF_KTHREAD | PF_IO_WORKER)) && user_mode(regs) ?
		       regs :
		       NULL;
}

struct sp_user_stack *sp_user_stack_open(struct sp_ctx *c)
{
	struct sp_user_stack *stack = sp_context_of(c)->user_stack;

	if (stack) {
		stack->recent_count = 0;
		stack->lacks_tables = false;
	}
	return stack;
}

/* A script's own registers may be right only as the start of a chain of frame pointers. */
static sp_u32 walk_from(struct sp_user_stack *stack, sp_u32 most, const struct pt_regs *start)
{
	sp_u32 count = 0;

	for (int attempt = 0; attempt < 3 && (!count || !stack->levels[count - 1].address);
	     attempt++) {
		stack->walk.ignores_rules = attempt == 1;
		registers_take(&stack->walk, start, false);
		count = sp_walk_run(&stack->walk, stack->levels, most);
	}
	stack->walk.ignores_rules = false;
	return count;
}

static sp_u32 walk_task(struct sp_user_stack *stack, sp_u32 most, const struct pt_regs *regs)
{
	struct sp_walk *walk = &stack->walk;
	sp_ulong *code = &walk->registers.values[sp_code_column(walk)];

	registers_take(walk, regs, true);
	detour_undo(stack, code, &walk->registers.values[sp_stack_column(walk)]);
	/* Half way through exec, the registers are still those of the program that is gone. */
	if (current->in_execve && !recent_find(stack, *code)->area.is_code)
		return 0;
	return sp_walk_run(walk, stack->levels, most);
}

sp_u32 sp_user_walk(struct sp_ctx *c, sp_u32 most, const struct pt_regs *start)
{
	struct sp_user_stack *stack = sp_user_stack_open(c);
	struct pt_regs *regs = user_registers();
	sp_u32 count;

	if (!SP_WALKS_USER_STACKS) {
		sp_fail(c, "user stacks are not supported on this processor");
		return 0;
	}
	if (!stack)
		sp_fail(c, "C that unwinds a user stack needs the comment /* user-frames */");
	if (!stack || !regs)
		return 0;
	if (sp_ctx_may_sleep(c))
		sp_images_follow(true);
	stack->walk.word = sp_code_is_32(regs) ? 4 : 8;
	stack->walk.bottom = current->mm->start_stack;
	count = start ? walk_from(stack, most, start) : walk_task(stack, most, regs);
	if (stack->lacks_tables && most > 1)
		sp_context_lose(sp_context_of(c), SP_LOSS_TABLES);
	return count;
}

sp_u32 sp_user_unwind(struct sp_ctx *c, sp_ulong *frames, sp_u32 most)
{
	sp_u32 count = sp_user_walk(c, most, NULL);

	for (sp_u32 i = 0; i < count; i++) {
		const struct sp_level *level = &sp_context_of(c)->user_stack->levels[i];

		frames[i] = level->address;
		if (level->image)
			sp_sighting_add(level, current->tgid);
	}
	return count;
}

sp_long sp_user_address(struct sp_ctx *c)
{
	struct pt_regs *regs = user_registers();
	sp_ulong address = regs ? instruction_pointer(regs) : 0;

	if (sp_context_of(c)->user_stack)
		sp_user_unwind(c, &address, 1);
	return address;
}

static bool bias_find(struct sp_user_stack *stack, unsigned long address, const char *build_id,
		      const char *path, sp_long *bias)
{
	const struct sp_recent_area *recent = recent_find(stack, address);
	const struct sp_area *area = &recent->area;
	const struct sp_segment *code;

	if (!recent->tables || !area->is_code ||
	    (*build_id ? strcmp(recent->image->build_id, build_id) :
			 strcmp(recent->image->path, path)) != 0)
		return false;
	code = sp_tables_code(recent->tables, area->offset, area->end - area->start);
	if (code)
		*bias = area->start - area->offset + code->offset - code->place -
			recent->tables->base;
	return code;
}

/* From the top of memory down, since libraries are mostly mapped first and highest. */
sp_long sp_user_bias(struct sp_ctx *c, const char *build_id, const char *path)
{
	struct sp_user_stack *stack = sp_user_stack_open(c);
	unsigned long address = TASK_SIZE_MAX;
	sp_long bias = 0;

	if (!stack || !current->mm) {
		sp_fail(c, "%s is not mapped, since this task has no user memory", path);
		return 0;
	}
	if (sp_ctx_may_sleep(c))
		sp_images_follow(true);
	if (bias_find(stack, current->mm->start_code, build_id, path, &bias))
		return bias;
	for (int i = 0; i < SP_RECENT_AREAS; i++)
		if (stack->hints[i] && bias_find(stack, stack->hints[i], build_id, path, &bias))
			return bias;
	for (int i = 0; address && i < AREAS_SEARCHED_MOST; i++) {
		if (bias_find(stack, address - 1, build_id, path, &bias)) {
			stack->hints[stack->next_hint++ % SP_RECENT_AREAS] = address - 1;
			return bias;
		}
		address = recent_find(stack, address - 1)->area.start;
	}
	if (address)
		sp_fail(c, "%s is not among the highest %d areas of this process's memory", path,
			AREAS_SEARCHED_MOST);
	else if (stack->lacks_tables)
		sp_fail(c,
			"cannot tell where %s is mapped: this process's files are not loaded yet",
			path);
	else
		sp_fail(c, "this process has not mapped %s, or has another build of it", path);
	return 0;
}

bool sp_user_stacks_init(void)
{
	for (sp_u32 i = 0; i < sp_context_count; i++) {
		struct sp_user_stack *stack =
			sp_os_alloc(struct_size(stack, levels, sp_script.limits.frames));

		if (!stack)
			return false;
		stack->walk.locate = code_locate;
		stack->walk.restore = address_restore;
		sp_contexts[i]->user_stack = stack;
	}
	return sp_sightings_init();
}

void sp_user_stacks_exit(void)
{
	for (sp_u32 i = 0; i < sp_context_count; i++)
		sp_os_free(sp_contexts[i]->user_stack);
	sp_sightings_exit();
}
