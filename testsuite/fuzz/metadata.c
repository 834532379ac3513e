// SPDX-License-Identifier: GPL-2.0-or-later
/* A module's file, or only its description, as far as the runner takes it before it loads anything. */
#include "abi/metadata.h"
#include "fuzz.h"
#include "runner/module.h"
#include "runner/render.h"

static void metadata_use(const struct metadata *meta)
{
	struct renderer renderer;

	renderer_init(&renderer, meta);
	renderer_clear(&renderer);
	for (guint i = 0; i < meta->globals->len; i++)
		g_assert_cmpint(strlen(meta->globals->pdata[i]), >, 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
	struct metadata meta;
	struct module module;

	if (metadata_parse(&meta, "input", (const char *)bytes, size))
		metadata_use(&meta);
	metadata_clear(&meta);
	if (module_adopt(&module, "input", g_memdup2(bytes, size), size)) {
		metadata_use(&module.meta);
		if (module.name) {
			g_assert_cmpint(strlen(module.name), <=, SP_NAME_MAX);
			module_make_name_unique(&module);
		}
	}
	module_clear(&module);
	return 0;
}
