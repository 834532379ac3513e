// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "runner/flame.h"

#include <errno.h>
#include <glib.h>
#include <stdio.h>
#include <string.h>

#include "runner/message.h"

enum { WIDTH = 1200, MARGIN = 10, ROW = 17, TOP = 40, GLYPH = 7, DEPTH_MAX = 2048 };
#define KERNEL_MARK "_[k]"
#define NARROWEST 0.1

struct frame {
	guint64 samples;
	GTree *callees; /* by name */
};

struct flame {
	FILE *file;
	const char *path;
	GString *line;
	struct frame *root;
	int depth;
};

static int name_compare(gconstpointer a, gconstpointer b, gpointer unused)
{
	return strcmp(a, b);
}

static void frame_free(gpointer frame)
{
	g_tree_unref(((struct frame *)frame)->callees);
	g_free(frame);
}

static struct frame *frame_new(void)
{
	struct frame *frame = g_new0(struct frame, 1);

	frame->callees = g_tree_new_full(name_compare, NULL, g_free, frame_free);
	return frame;
}

struct flame *flame_open(const char *path)
{
	struct flame flame = { fopen(path, "we"), path };

	if (!flame.file) {
		message_error("cannot write to %s: %s", path, g_strerror(errno));
		return NULL;
	}
	flame.line = g_string_new(NULL);
	flame.root = frame_new();
	return g_memdup2(&flame, sizeof(flame));
}

static void line_add(struct flame *flame, char *line)
{
	char *space = strrchr(line, ' '), *name;
	struct frame *frame = flame->root;
	guint64 samples;

	if (!space || !g_ascii_string_to_unsigned(space + 1, 10, 1, G_MAXINT64, &samples, NULL))
		return;
	*space = '\0';
	frame->samples += samples;
	for (int depth = 1; depth <= DEPTH_MAX && (name = strsep(&line, ";")); depth++) {
		if (!g_tree_lookup(frame->callees, name))
			g_tree_insert(frame->callees, g_strdup(name), frame_new());
		frame = g_tree_lookup(frame->callees, name);
		frame->samples += samples;
		flame->depth = MAX(flame->depth, depth);
	}
}

void flame_add(struct flame *flame, const char *text, size_t size)
{
	for (size_t i = 0; i < size; i++) {
		if (text[i] != '\n') {
			g_string_append_c(flame->line, g_ascii_iscntrl(text[i]) ? '?' : text[i]);
			continue;
		}
		line_add(flame, flame->line->str);
		g_string_truncate(flame->line, 0);
	}
}

/* XML has no way to write bytes that are not UTF-8, nor these two characters. */
static char *name_for_xml(const char *bytes, size_t size)
{
	g_autofree char *valid = g_utf8_make_valid(bytes, (gssize)size);
	GString *name = g_string_new(valid);

	g_string_replace(name, "\ufffe", "\ufffd", 0);
	g_string_replace(name, "\uffff", "\ufffd", 0);
	return g_string_free(name, FALSE);
}

/* The kernel's frames are orange and all others green, each in a shade that its name decides. */
static void frame_draw(const struct flame *flame, const char *marked, const struct frame *frame,
		       guint64 before, int depth)
{
	double total = (double)flame->root->samples, scale = (WIDTH - 2 * MARGIN) / total;
	double x = MARGIN + (double)before * scale, width = (double)frame->samples * scale;
	bool kernel = g_str_has_suffix(marked, KERNEL_MARK);
	g_autofree char *name =
		name_for_xml(marked, strlen(marked) - (kernel ? strlen(KERNEL_MARK) : 0));
	long room = (long)(width - 4) / GLYPH, length = g_utf8_strlen(name, -1);
	g_autofree char *label = g_utf8_substring(name, 0,
						  length <= room ? length :
						  room > 2	 ? room - 1 :
								   0);
	int y = TOP + (flame->depth - depth) * ROW;
	guint shade = g_str_hash(name);
	g_autofree char *text = g_markup_printf_escaped(
		"<g><title>%s (%" G_GUINT64_FORMAT " samples, %.1f%%)</title>"
		"<rect x=\"%.2f\" y=\"%d\" width=\"%.2f\" height=\"%d\" fill=\"hsl(%u,%u%%,%u%%)\"/>"
		"<text x=\"%.2f\" y=\"%d\">%s%s</text></g>\n",
		name, frame->samples, 100 * (double)frame->samples / total, x, y, width, ROW - 1,
		(kernel ? 18 : 85) + shade % 25, kernel ? 90 : 50, 62 + shade / 25 % 12, x + 3,
		y + ROW - 5, label, *label && length > room ? "…" : "");

	if (width < NARROWEST)
		return;
	fputs(text, flame->file);
	for (GTreeNode *node = g_tree_node_first(frame->callees); node;
	     node = g_tree_node_next(node)) {
		const struct frame *callee = g_tree_node_value(node);

		frame_draw(flame, g_tree_node_key(node), callee, before, depth + 1);
		before += callee->samples;
	}
}

/* A click widens a frame to the whole graph. Without scripts the picture is complete as it is. */
static const char zooming[] =
	"<script><![CDATA[\n"
	"const frames = [...document.querySelectorAll('g')].map(g => {\n"
	"  const [title, rect, text] = g.children;\n"
	"  const name = title.textContent.replace(/ \\([^(]*$/, '');\n"
	"  return { g, rect, text, name, x: +rect.getAttribute('x'), w: +rect.getAttribute('width') };\n"
	"});\n"
	"const all = frames[0];\n"
	"for (const chosen of frames) chosen.g.onclick = () => frames.forEach(f => {\n"
	"  const from = Math.max(f.x, chosen.x), to = Math.min(f.x + f.w, chosen.x + chosen.w);\n"
	"  const x = all.x + (from - chosen.x) * all.w / chosen.w, w = (to - from) * all.w / chosen.w;\n"
	"  const room = Math.floor((w - 4) / 7);\n"
	"  f.g.style.display = to - from > 0.02 ? '' : 'none';\n"
	"  f.rect.setAttribute('x', x);\n"
	"  f.rect.setAttribute('width', Math.max(w, 0));\n"
	"  f.text.setAttribute('x', x + 3);\n"
	"  f.text.textContent = f.name.length <= room ? f.name : room > 2 ? f.name.slice(0, room - 1) + '…' : '';\n"
	"});\n"
	"]]></script>\n";

bool flame_close(struct flame *flame)
{
	int height;
	bool good;

	/* The last line may lack its newline. */
	line_add(flame, flame->line->str);
	height = TOP + (flame->depth + 1) * ROW + MARGIN;
	fprintf(flame->file,
		"<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" preserveAspectRatio=\"xMidYMin\" font-family=\"monospace\" font-size=\"11.5\">\n"
		"<style>g { cursor: pointer } g:hover rect { stroke: black }</style>\n"
		"<rect width=\"100%%\" height=\"100%%\" fill=\"white\"/>\n"
		"<text x=\"%d\" y=\"24\" font-size=\"14\">%" G_GUINT64_FORMAT
		" samples. The kernel is orange. Click a frame to zoom in, and \"all\" to zoom out.</text>\n",
		WIDTH, height, MARGIN, flame->root->samples);
	if (flame->root->samples)
		frame_draw(flame, "all", flame->root, 0, 0);
	else
		message_warning(
			"%s is empty, since the output had no folded stacks such as 'main;work 12'",
			flame->path);
	fprintf(flame->file, "%s</svg>\n", zooming);
	good = !ferror(flame->file);
	good &= !fclose(flame->file);
	if (!good)
		message_error("cannot write to %s: %s", flame->path, g_strerror(errno));
	frame_free(flame->root);
	g_string_free(flame->line, TRUE);
	g_free(flame);
	return good;
}
