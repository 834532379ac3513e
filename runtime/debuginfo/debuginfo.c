// SPDX-License-Identifier: GPL-2.0-or-later
#include "debuginfo/debuginfo.h"

#include <dwarf.h>
#include <elfutils/libdwelf.h>
#include <elfutils/version.h>
#include <string.h>

#include "debuginfo/consult.h"
#include "debuginfo/relocate.h"

struct debuginfo *debuginfo_of_file(struct elf_file *file)
{
	struct debuginfo *info = g_new(struct debuginfo, 1);

	*info = (struct debuginfo){ g_strdup(file->path), .own = file, .has_searched = true,
				    .notes = g_string_new(NULL) };
	return info;
}

struct debuginfo *debuginfo_open(const char *path, const char *root, char **why_not)
{
	g_autofree char *inside = root ? path_within(root, path) : g_strdup(path);
	g_autofree char *whole = g_build_filename(root ? root : "", inside, NULL);
	struct elf_file *file = elf_file_open(whole, why_not);
	struct debuginfo *info;

	if (!file)
		return NULL;
	info = debuginfo_of_file(file);
	g_free(info->path);
	info->path = g_strdup(path);
	info->root = g_strdup(root);
	info->has_searched = false;
	return info;
}

void debuginfo_close(struct debuginfo *info)
{
	if (!info)
		return;
	dwarf_end(info->dwarf);
	dwarf_end(info->alternate_dwarf);
	elf_file_close(info->own);
	elf_file_close(info->separate);
	elf_file_close(info->alternate);
	elf_file_close(info->mini);
	g_string_free(info->notes, TRUE);
	g_free(info->symbols.at);
	g_free(info->path);
	g_free(info->root);
	g_free(info->lack);
	g_free(info->damage);
	g_free(info);
}

static void damage_note(struct debuginfo *info, const struct elf_file *file, const char *what)
{
	if (!info->damage)
		info->damage = g_strdup_printf("%s is damaged: %s", file->path, what);
}

/* A damaged file matters only if no sound one stands in for it. */
static void search_end(struct debuginfo *info, struct debug_search *search)
{
	if (!search->found && !info->damage)
		info->damage = g_steal_pointer(&search->damage);
	g_free(search->damage);
}

static void separate_find(struct debuginfo *info)
{
	struct debug_search search = { info->path, info->root, info->own->build_id,
				       .notes = info->notes };
	const char *link = dwelf_elf_gnu_debuglink(info->own->elf, &search.crc);
	g_autofree char *real = path_within(info->root, info->path);
	g_autofree char *name = g_strconcat(strrchr(real, '/') + 1, ".debug", NULL);

	search.has_crc = link;
	debug_search_build_id(&search);
	if (link) {
		debug_search_near(&search, info->path, link);
	} else if (*search.build_id) {
		debug_search_near(&search, info->path, name);
		debug_search_near(&search, info->path, strrchr(real, '/') + 1);
	}
	if (info->asks_server)
		debug_search_server(&search);
	search_end(info, &search);
	info->separate = search.found ? search.found : search.symbols;
	if (search.found)
		elf_file_close(search.symbols);
}

struct elf_file *debuginfo_file(struct debuginfo *info)
{
	if (!info->has_searched && !elf_has_dwarf(info->own->elf))
		separate_find(info);
	info->has_searched = true;
	return info->separate ? info->separate : info->own;
}

static Dwarf *dwarf_open(struct debuginfo *info, struct elf_file *file)
{
	g_autofree char *trouble = NULL;
	Dwarf *dwarf = NULL;

	if (elf_file_unpack(file, &trouble) && debug_sections_relocate(file->elf, &trouble))
		trouble = g_strdup(elf_strings_objection(file->elf));
	if (!trouble)
		dwarf = dwarf_begin_elf(file->elf, DWARF_C_READ, NULL);
	if (!dwarf)
		damage_note(info, file, trouble ? trouble : dwarf_errmsg(-1));
	return dwarf;
}

/*
 * dwz may find only strings to share, and libdw opens no file that lacks entries, lines and frames.
 * So, in memory, the note that has been read already gets the name of a table that nothing reads.
 */
static void strings_disguise(struct elf_file *file)
{
	static const char name[] = ".debug_frame";
	Elf_Scn *note = elf_section(file->elf, ".note.gnu.build-id");

	if (note && !elf_has_dwarf(file->elf))
		memcpy((char *)elf_section_name(file->elf, note), name, sizeof(name));
}

/* libdw would find dwz's file by itself, but would take one of any build. */
static bool alternate_attach(struct debuginfo *info, Dwarf *dwarf, const struct elf_file *file)
{
	const char *name = NULL;
	const void *id = NULL;
	ssize_t size = dwelf_dwarf_gnu_debugaltlink(dwarf, &name, &id);
	g_autofree char *build_id = build_id_text(id, MAX(size, 0));
	g_autofree char *real = NULL, *home = NULL, *beside = NULL;
	struct debug_search search = { name, info->root, build_id, .takes_any = true,
				       .notes = info->notes };

	if (size < 0)
		damage_note(info, file, "its section .gnu_debugaltlink is not valid");
	if (size <= 0)
		return !size;
	real = info->root ? g_strdup(file->path) : path_within(NULL, file->path);
	home = g_path_get_dirname(real);
	beside = g_build_filename(home, *name == '/' ? strrchr(name, '/') : name, NULL);
	if (*name == '/')
		debug_search_path(&search, "%s", name);
	debug_search_file(&search, beside);
	debug_search_build_id(&search);
	for (const char *const *folder = debug_folders(); *folder; folder++)
		if (**folder == '/' && strstr(name, "/.dwz/"))
			debug_search_path(&search, "%s%s", *folder, strstr(name, "/.dwz/"));
	if (info->asks_server)
		debug_search_server(&search);
	search_end(info, &search);
	info->alternate = search.found;
	if (!search.found) {
		info->lack =
			g_strdup_printf("dwz moved part of the DWARF of %s to %s, which is missing",
					info->path, name);
		return false;
	}
	strings_disguise(search.found);
	info->alternate_dwarf = dwarf_open(info, search.found);
	dwarf_setalt(dwarf, info->alternate_dwarf);
	return info->alternate_dwarf;
}

static const char *split_name(Dwarf_Die *skeleton)
{
	Dwarf_Attribute attribute;
	const char *name = dwarf_formstring(dwarf_attr(skeleton, DW_AT_dwo_name, &attribute));

	if (!name)
		name = dwarf_formstring(dwarf_attr(skeleton, DW_AT_GNU_dwo_name, &attribute));
	return name ? name : "a .dwo file";
}

const char *debuginfo_unit_file(struct debuginfo *info, Dwarf_Die *unit)
{
	Dwarf_Die skeleton = { 0 };
	uint8_t type = 0;

	if (dwarf_cu_getdwarf(unit->cu) == info->alternate_dwarf)
		return info->alternate->path;
	dwarf_cu_info(unit->cu, NULL, &type, NULL, &skeleton, NULL, NULL, NULL);
	return type == DW_UT_split_compile && skeleton.addr ? split_name(&skeleton) :
							      debuginfo_file(info)->path;
}

static char *split_lack(const struct debuginfo *info, Dwarf_Die *skeleton, int missing)
{
	g_autofree char *package = g_strconcat(info->own->path, ".dwp", NULL);
	g_autofree char *others = missing > 1 ? g_strdup_printf(" and %d more", missing - 1) : NULL;

	if (!_ELFUTILS_PREREQ(0, 191) && g_file_test(package, G_FILE_TEST_EXISTS))
		return g_strdup_printf(
			"the DWARF of %s is in %s, which libdw cannot read before elfutils 0.191; keep the .dwo files",
			info->path, package);
	return g_strdup_printf(
		"the DWARF of %s is split off into %s%s, which %s missing, damaged or of another build",
		info->path, split_name(skeleton), others ? others : "", others ? "are" : "is");
}

/* Returns false if no unit can be used. libdw finds each .dwo file, and checks its id. */
static bool units_check(struct debuginfo *info, Dwarf *dwarf, const struct elf_file *file)
{
	Dwarf_Die unit, split, lacking;
	int missing = 0, usable = 0, result;
	Dwarf_CU *each = NULL;
	uint8_t type;

	while (!(result = dwarf_get_units(dwarf, each, &each, NULL, &type, &unit, &split))) {
		if (dwarf_tag(&unit) == DW_TAG_invalid) {
			damage_note(info, file, "a unit of its DWARF cannot be read");
			return false;
		}
		/* libdw does not say where it looked. */
		if (type == DW_UT_skeleton)
			consult_unrepeatable();
		if (type != DW_UT_skeleton || split.addr)
			usable++;
		else if (!missing++)
			lacking = unit;
	}
	if (result < 0 || !(usable + missing)) {
		damage_note(info, file, result < 0 ? dwarf_errmsg(-1) : "its DWARF has no units");
		return false;
	}
	if (missing)
		info->lack = split_lack(info, &lacking, missing);
	return usable;
}

Dwarf *debuginfo_dwarf(struct debuginfo *info)
{
	struct elf_file *file = debuginfo_file(info);
	Dwarf *dwarf;

	if (info->has_tried_dwarf || !elf_has_dwarf(file->elf))
		return info->dwarf;
	info->has_tried_dwarf = true;
	dwarf = dwarf_open(info, file);
	if (dwarf && alternate_attach(info, dwarf, file) &&
	    (info->skips_units || units_check(info, dwarf, file)))
		info->dwarf = dwarf;
	else
		dwarf_end(dwarf);
	return info->dwarf;
}

static void symbols_add(struct debuginfo *info, const struct elf_file *file)
{
	if (file && !debug_symbols_add(&info->symbols, file->elf))
		damage_note(info, file, "its table of symbols cannot be read");
}

struct debug_symbols debuginfo_symbols(struct debuginfo *info)
{
	g_autofree char *trouble = NULL;

	if (info->has_symbols)
		return info->symbols;
	info->has_symbols = true;
	symbols_add(info, info->own);
	if (elf_section(info->own->elf, ".symtab"))
		return info->symbols;
	if (debuginfo_file(info) != info->own)
		symbols_add(info, info->separate);
	if (!info->separate || !elf_section(info->separate->elf, ".symtab"))
		info->mini = elf_file_mini(info->own, &trouble);
	if (trouble)
		damage_note(info, info->own, trouble);
	symbols_add(info, info->mini);
	return info->symbols;
}
