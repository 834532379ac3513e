// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "target/kernel.h"

#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "abi/guest.h"
#include "debuginfo/consult.h"
#include "debuginfo/release.h"
#include "debuginfo/search.h"
#include "support/files.h"
#include "support/names.h"
#include "target/processor.h"

static struct kernel kernel;
static struct kernel_choice chosen;
static bool has_signature;

static const char *readable(const char *path)
{
	return consult_access(path, R_OK) ? NULL : path;
}

static const char *running_release(void)
{
	struct utsname system;

	return uname(&system) ? "" : arena_strdup(system.release);
}

static const char *system_path(const char *path)
{
	return path_join(chosen.sysroot ? chosen.sysroot : "/", path);
}

static struct kernel kernel_named(const char *release)
{
	const char *modules = path_join(system_path("lib/modules"), release);
	const char *image = readable(system_path(arena_printf("boot/vmlinuz-%s", release)));

	return (struct kernel){
		.release = release,
		.build = path_join(modules, "build"),
		.modules = modules,
		.image = image ? image : readable(path_join(modules, "vmlinuz")),
		.root = chosen.sysroot,
		.running = !chosen.sysroot && !strcmp(release, running_release()),
	};
}

static struct kernel kernel_of_tree(const char *tree)
{
	char *text = file_read(path_join(tree, "include/config/kernel.release"), NULL);
	const char *header = file_read(path_join(tree, "include/generated/utsrelease.h"), NULL);
	const char *quote = header ? strchr(header, '"') : NULL;
	const char *own_image = readable(path_join(tree, processor()->boot_image));
	struct kernel found;

	if (quote)
		text = arena_strndup(quote + 1, strcspn(quote + 1, "\""));
	found = kernel_named(text ? g_strstrip(text) : "unknown");
	found.build = tree;
	if (own_image)
		found.image = own_image;
	return found;
}

static bool has_headers(const struct kernel *candidate)
{
	return file_exists(path_join(candidate->build, "include/generated/autoconf.h"));
}

/* The releases that have both headers and an image, with the best default last. */
static string_list usable_releases(void)
{
	string_list folders = folder_list(system_path("lib/modules"));
	string_list releases = { 0 };

	vec_each(folder, folders) {
		struct kernel candidate = kernel_named(strrchr(folder, '/') + 1);
		int at = releases.count;

		if (!candidate.image || !has_headers(&candidate))
			continue;
		vec_push(&releases, NULL);
		for (; at && release_compare(releases.at[at - 1], candidate.release) > 0; at--)
			releases.at[at] = releases.at[at - 1];
		releases.at[at] = candidate.release;
	}
	return releases;
}

/* "6.1" stands for the best installed 6.1.x, unless a release has just that name. */
static const char *release_completed(const char *start)
{
	const char *release = start;
	string_list releases;

	if (file_exists(kernel_named(start).modules))
		return start;
	releases = usable_releases();
	vec_each(each, releases)
		if (!*start ||
		    (g_str_has_prefix(each, start) && strchr(".-+", each[strlen(start)])))
			release = each;
	return release;
}

void kernel_choose(struct kernel_choice choice)
{
	chosen = choice;
	debug_search_set_sysroot(choice.sysroot);
	if (choice.named && strchr(choice.named, '/')) {
		kernel = kernel_of_tree(arena_take(g_canonicalize_filename(choice.named, NULL)));
		return;
	}
	kernel = kernel_named(choice.named ? release_completed(choice.named) : running_release());
	if ((choice.for_guest || processor_is_foreign()) && !choice.named &&
	    (!kernel.image || !has_headers(&kernel))) {
		string_list releases = usable_releases();

		if (releases.count)
			kernel = kernel_named(releases.at[releases.count - 1]);
	}
}

const struct kernel *kernel_get(void)
{
	return &kernel;
}

bool kernel_has_headers(void)
{
	return has_headers(&kernel);
}

static bool processor_agrees(void)
{
	const char *setting = kernel_config(
		arena_take(g_ascii_strup(arena_printf("CONFIG_%s", processor()->name), -1)));

	if (!setting || *setting)
		return true;
	diag_error(LOC_NONE, "Linux %s is not for %s", kernel.release, processor()->name);
	diag_hint(
		"-a names the processor, --sysroot the folder of its system, and -r a kernel there");
	return false;
}

const char *kernel_packages(const char *between)
{
	return arena_printf("linux-image-%s%slinux-headers-%s", processor()->debian, between,
			    processor()->debian);
}

void kernel_make(struct program *make, const char *folder)
{
	program_add_words(make, "make", "-C", kernel.build, arena_printf("M=%s", folder), NULL);
	if (processor_is_foreign())
		program_add_words(make, arena_printf("ARCH=%s", processor()->kbuild),
				  arena_printf("CROSS_COMPILE=%s", processor_tool("")), NULL);
}

bool kernel_require_headers(void)
{
	string_list releases;

	if (has_headers(&kernel))
		return processor_agrees();
	releases = usable_releases();
	if (chosen.for_guest && !chosen.named) {
		diag_error(
			LOC_NONE,
			"--vm needs an installed kernel with its headers and a readable image, and there is none");
		diag_hint("install the packages %s", kernel_packages(" and "));
		return false;
	}
	diag_error(LOC_NONE, "there are no headers for %s %s in %s",
		   kernel.running ? "the running kernel," : "Linux", kernel.release, kernel.build);
	diag_hint("install the package linux-headers-%s%s", kernel.release,
		  chosen.named ? "" : ", " SP_TRY_A_GUEST);
	if (releases.count)
		diag_hint("--vm=RELEASE and -r RELEASE can use: %s", names_join(releases));
	return false;
}

void kernel_expect_signature(void)
{
	has_signature = true;
}

const char *kernel_signature_rule(void)
{
	const char *lockdown = file_read("/sys/kernel/security/lockdown", NULL);
	const char *enforces = file_read("/sys/module/module/parameters/sig_enforce", NULL);

	if (lockdown && strchr(lockdown, '[') && !strstr(lockdown, "[none]"))
		return "is in lockdown";
	return enforces && *enforces == 'Y' ? "enforces signatures" : NULL;
}

bool kernel_require_loadable(void)
{
	int before = diag_error_count();

	if (!kernel.running) {
		diag_error(LOC_NONE, "this machine runs Linux %s, so it cannot run a script for %s",
			   running_release(), kernel.release);
		diag_hint("add -p4 to only build the module, " SP_TRY_A_GUEST);
		return false;
	}
	kernel_require_headers();
	if (geteuid() != 0) {
		diag_error(LOC_NONE, "loading a script into the kernel needs root");
		diag_hint("use sudo, " SP_TRY_A_GUEST);
	}
	if (!has_signature && kernel_signature_rule()) {
		diag_error(LOC_NONE, "the kernel %s, and loads only signed modules",
			   kernel_signature_rule());
		diag_hint("add --sign-module, " SP_TRY_A_GUEST);
	}
	return diag_error_count() == before;
}

const char *kernel_config(const char *name)
{
	static const char *config;
	const char *line, *end;

	if (!config) {
		const char *text = file_read(path_join(kernel.build, ".config"), NULL);

		if (!text)
			text = file_read(
				system_path(arena_printf("boot/config-%s", kernel.release)), NULL);
		if (!text)
			return NULL;
		config = arena_printf("\n%s\n", text);
	}
	line = strstr(config, arena_printf("\n%s=", name));
	if (!line)
		return "";
	line += strlen(name) + 2;
	end = strchr(line, '\n');
	return *line == '"' && end - line > 1 ? arena_strndup(line + 1, end - line - 2) :
						arena_strndup(line, end - line);
}

/* gcc's version starts with its name, and clang's with its vendor's. */
const char *kernel_compiler(void)
{
	const char *version = kernel_config("CONFIG_CC_VERSION_TEXT");

	if (!version || !*version)
		return "gcc";
	return strstr(version, "clang") ? "clang" : arena_strndup(version, strcspn(version, " "));
}
