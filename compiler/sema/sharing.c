// SPDX-License-Identifier: GPL-2.0-or-later
#include "sema/passes.h"

void handlers_settle(struct script *script)
{
	vec_each(handler, script->handlers) {
		guint effects = handler_effects(handler);

		vec_each(site, handler->sites) {
			if (site->family->keep_registers && effects & EFFECT_REGISTERS)
				site->family->keep_registers(site);
			if (site->family->equip)
				site->family->equip(site, effects & EFFECT_LAYOUTS,
						    script->settings.guru);
			/* In a process there are no interrupts, and the task is always the runner. */
			if (site->family->settle && !script->settings.user_runtime)
				site->family->settle(site, handler->body.effects & EFFECT_TASK);
			site->handler = handler;
			handler->attachment = site->attachment;
		}
		if (handler->entry)
			handler->entry->attachment = handler->attachment;
	}
}

/* Only handlers of one written probe point are merged, so that errors keep their place. */
void handlers_share(struct script *script)
{
	g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	handler_list kept = { 0 };

	vec_each(handler, script->handlers) {
		struct handler *first;
		char *fingerprint;

		if (!handler->sites.count)
			continue;
		if (handler->entry && stmt_is_empty(handler->entry->body.stmt))
			handler->entry = NULL;
		fingerprint = handler_fingerprint(handler);
		first = g_hash_table_lookup(seen, fingerprint);
		if (first) {
			vec_each(site, handler->sites)
				vec_push(&first->sites, site);
			g_free(fingerprint);
			continue;
		}
		g_hash_table_insert(seen, fingerprint, handler);
		if (handler->entry)
			vec_push(&kept, handler->entry);
		vec_push(&kept, handler);
	}
	script->handlers = kept;
}
