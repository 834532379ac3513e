# SPDX-License-Identifier: GPL-2.0-or-later
# Included by Makefile.am.

# The pages are kept in the source, so that they can be read and installed without being made.
reference: build/spile
	@rm -rf build/doc && build/spile --doc $(srcdir)/tapset -o build/doc
	@rm -rf $(srcdir)/doc/reference $(srcdir)/doc/man && mv build/doc/* $(srcdir)/doc

man_pages = $(wildcard $(srcdir)/doc/man/*.3spile)
man_folder = $(DESTDIR)$(mandir)/man3

# Prints each page's other names, bare and as in function::NAME, with the page beside them.
man_links = $(AWK) '$$2 == "defines" && $$1 == ".\\\"" { \
	page = FILENAME; sub(".*/", "", page); \
	print $$4 ".3spile", page; print $$3 "::" $$4 ".3spile", page }' $(man_pages) </dev/null

install-data-local: install-reference
install-reference:
	@$(MKDIR_P) "$(man_folder)" && $(INSTALL_DATA) $(man_pages) "$(man_folder)"
	@umask 022; $(man_links) | while read -r name page; do \
		echo ".so man3/$$page" >"$(man_folder)/$$name" || exit; done

uninstall-local: uninstall-reference
uninstall-reference:
	@{ $(man_links) | cut -d ' ' -f 1; echo $(notdir $(man_pages)); } | \
		{ ! cd "$(man_folder)" 2>/dev/null || xargs rm -f; }

manual = README.md $(shell cd $(srcdir) && find doc -name '*.md' -o -name '*.svg')

install-data-local: install-manual
install-manual:
	@$(call tree_install,$(manual),$(docdir))

uninstall-local: uninstall-manual
uninstall-manual:
	@$(call tree_uninstall,$(manual),$(docdir))

.PHONY: install-manual install-reference reference uninstall-manual uninstall-reference

EXTRA_DIST += doc
