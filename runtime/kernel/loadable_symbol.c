// SPDX-License-Identifier: GPL-2.0-or-later
/* The symbols of loaded modules. The kernel exports no way to look one up, so their tables are read. */
#include <linux/module.h>
#include <linux/rculist.h>
#include <linux/stringhash.h>

#include "abi/kernel.h"
#include "kernel/event.h"
#include "kernel/families.h"

/* Chains of a table's functions by the hash of their names. Symbol 0 is never one, and ends them. */
static struct {
	const struct mod_kallsyms *table;
	unsigned int size, *first, *next;
} chains;

static unsigned int *chain_of(const char *name)
{
	return &chains.first[full_name_hash(NULL, name, strlen(name)) % chains.size];
}

void sp_module_index(struct module *module)
{
	const struct mod_kallsyms *table;

	rcu_read_lock_sched();
	chains.size = rcu_dereference_sched(module->kallsyms)->num_symtab;
	rcu_read_unlock_sched();
	chains.first = sp_os_alloc(2UL * chains.size * sizeof(*chains.first));
	if (!chains.first)
		return;
	chains.next = chains.first + chains.size;
	/* As a module finishes starting, the kernel gives it a table with fewer symbols. */
	rcu_read_lock_sched();
	chains.table = table = rcu_dereference_sched(module->kallsyms);
	for (unsigned int i = 1; i < min(table->num_symtab, chains.size); i++) {
		unsigned int *chain;

		if (ELF_ST_TYPE(table->symtab[i].st_info) != STT_FUNC)
			continue;
		chain = chain_of(table->strtab + table->symtab[i].st_name);
		chains.next[i] = *chain;
		*chain = i;
	}
	rcu_read_unlock_sched();
}

void sp_module_index_free(void)
{
	sp_os_free(chains.first);
	memset(&chains, 0, sizeof(chains));
}

/* The lowest function called @name that is above @floor, or null. */
static const Elf_Sym *function_after(struct module *module, const char *name, unsigned long floor)
{
	const struct mod_kallsyms *table = rcu_dereference_sched(module->kallsyms);
	bool is_chained = table == chains.table;
	const Elf_Sym *best = NULL;

	for (unsigned int i = is_chained ? *chain_of(name) : table->num_symtab - 1; i;
	     i = is_chained ? chains.next[i] : i - 1) {
		const Elf_Sym *symbol = &table->symtab[i];

		if (ELF_ST_TYPE(symbol->st_info) == STT_FUNC && symbol->st_value > floor &&
		    (!best || symbol->st_value < best->st_value) &&
		    !strcmp(table->strtab + symbol->st_name, name) &&
		    within_module_core(symbol->st_value, module))
			best = symbol;
	}
	return best;
}

unsigned long sp_module_function(struct module *module, const char *name, long earlier,
				 unsigned long size)
{
	const Elf_Sym *symbol;
	unsigned long address;

	rcu_read_lock_sched();
	symbol = function_after(module, name, 0);
	while (symbol && earlier--)
		symbol = function_after(module, name, symbol->st_value);
	address = symbol && (!size || symbol->st_size == size) ? symbol->st_value : 0;
	rcu_read_unlock_sched();
	return address;
}

/* The list's head is the one entry that is in the kernel's own image, and is no module. */
static struct module *module_named(const char *name)
{
	struct module *module;

	list_for_each_entry_rcu(module, &THIS_MODULE->list, list, true)
		if ((unsigned long)module >= MODULES_VADDR &&
		    READ_ONCE(module->state) != MODULE_STATE_UNFORMED &&
		    !strcmp(module->name, name))
			return module;
	return NULL;
}

static const Elf_Sym *symbol_named(struct module *module, const char *name, sp_u32 *hint)
{
	const struct mod_kallsyms *table = rcu_dereference_sched(module->kallsyms);
	unsigned int at = READ_ONCE(*hint);

	for (unsigned int tried = 0; tried < table->num_symtab; tried++, at++) {
		at = at < table->num_symtab ? at : 0;
		if (table->symtab[at].st_shndx == SHN_UNDEF ||
		    strcmp(table->strtab + table->symtab[at].st_name, name) != 0)
			continue;
		if (tried)
			WRITE_ONCE(*hint, at);
		return &table->symtab[at];
	}
	return NULL;
}

sp_long sp_module_address(struct sp_ctx *c, const char *name, const char *symbol, sp_ulong size,
			  sp_long offset, sp_u32 *hint)
{
	const Elf_Sym *found;
	struct module *module;
	sp_long address = 0;

	rcu_read_lock_sched_notrace();
	module = module_named(name);
	found = module ? symbol_named(module, symbol, hint) : NULL;
	if (!module)
		sp_fail(c, "the module %s is not loaded", name);
	else if (!found || found->st_size != size)
		sp_fail(c, "the loaded module %s is another build, with no such '%s'", name,
			symbol);
	else
		address = found->st_value + offset;
	rcu_read_unlock_sched_notrace();
	return address;
}
