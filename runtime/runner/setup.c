// SPDX-License-Identifier: GPL-2.0-or-later
#include "runner/setup.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "runner/message.h"

static void refuse_unknown_global(const struct metadata *meta, const char *name)
{
	g_autoptr(GString) names = g_string_new(NULL);

	for (guint i = 0; i < meta->globals->len; i++)
		g_string_append_printf(names, " %s", (const char *)meta->globals->pdata[i] + 1);
	message_error(
		"cannot set '%s': the script uses no number or string global of that name; it has:%s",
		name, names->len ? names->str : " none");
}

static bool number_parse(const char *text, sp_long *number)
{
	char *end;

	errno = 0;
	*number = *text == '-' ? strtoll(text, &end, 0) : (sp_long)strtoull(text, &end, 0);
	return *text && !*end && !errno;
}

static bool setup_global(struct device *device, const struct metadata *meta, const char *assignment)
{
	g_auto(GStrv) parts = g_strsplit(assignment, "=", 2);
	struct sp_setting setting = { 0 };
	const char *declared = NULL;
	char *value;

	if (!parts[0] || !parts[1]) {
		message_error("'%s' is not NAME=VALUE, which sets a global", assignment);
		return false;
	}
	for (; setting.index < meta->globals->len; setting.index++) {
		declared = meta->globals->pdata[setting.index];
		if (!strcmp(declared + 1, parts[0]))
			break;
	}
	if (!declared || setting.index == meta->globals->len) {
		refuse_unknown_global(meta, parts[0]);
		return false;
	}
	/* Module options may be quoted, and the quotes are no part of the value. */
	value = parts[1];
	if (*value == '"' && g_str_has_suffix(value + 1, "\"")) {
		value[strlen(value) - 1] = '\0';
		value++;
	}
	if (*declared == 'n' && !number_parse(value, &setting.number)) {
		message_error("cannot set '%s' to '%s': it holds a 64-bit number", parts[0], value);
		return false;
	}
	setting.text = (sp_ulong)value;
	setting.length = strlen(value);
	if (!device->control(device, SP_CONTROL_SET, &setting))
		return true;
	message_error("cannot set '%s': %s", parts[0],
		      errno == E2BIG ? "the value is too long; raise -DMAXSTRINGLEN" :
				       g_strerror(errno));
	return false;
}

static void setup_surroundings(struct device *device, const struct module *module)
{
	g_autofree char *name = module_name_of(module->path);
	struct sp_surroundings surroundings = { 0 };
	time_t now = time(NULL);
	struct tm local = { .tm_zone = "UTC" };

	localtime_r(&now, &local);
	surroundings.seconds_west = -local.tm_gmtoff;
	if (g_str_has_suffix(name, ".so"))
		name[strlen(name) - strlen(".so")] = '\0';
	g_strlcpy(surroundings.zone, local.tm_zone, sizeof(surroundings.zone));
	g_strlcpy(surroundings.module, device->name ? device->name : name,
		  sizeof(surroundings.module));
	/* An older module refuses. */
	device->control(device, SP_CONTROL_SURROUNDINGS, &surroundings);
}

bool setup_script(struct device *device, const struct run_options *options,
		  const struct module *module, long target)
{
	struct sp_setup setup = {
		.target = target,
		.namespaces = options->namespaces,
		.remote_id = options->remote_id,
	};

	g_strlcpy(setup.remote_uri, options->remote_uri, sizeof(setup.remote_uri));
	if (options->buffer_mib)
		setup.ring_size = 1ULL << g_bit_storage((options->buffer_mib << 20) - 1);
	for (char **setting = options->settings; *setting; setting++)
		if (!setup_global(device, &module->meta, *setting))
			return false;
	setup_surroundings(device, module);
	if (!device->control(device, SP_CONTROL_SETUP, &setup))
		return true;
	if (errno == ESRCH)
		message_error("cannot take the namespaces of process %ld: there is none",
			      options->namespaces);
	else
		message_error(
			"cannot set the script up: %s; try smaller buffers (-s for spile, -b for spile-run) or smaller arrays",
			g_strerror(errno));
	return false;
}
