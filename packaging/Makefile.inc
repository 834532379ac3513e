# SPDX-License-Identifier: GPL-2.0-or-later
# Included by Makefile.am. What is installed beside the programs, and the packages. See doc/installing.md.

sitetapsetdir = $(pkgdatadir)/site-tapset
pkgconfigdir = $(datadir)/pkgconfig
completiondir = $(datadir)/bash-completion/completions

nodist_man1_MANS = build/spile.1 build/spile-run.1
nodist_pkgconfig_DATA = build/spile.pc
nodist_systemdunit_DATA = build/spile@.service
dist_completion_DATA = packaging/completion/spile

# The synopsis and the options are the program's own --help.
$(nodist_man1_MANS): build/%.1: build/% packaging/%.1.in packaging/help-to-man.awk Makefile
	$(AM_V_GEN)SYSTEMTAP_DIR=/nonexistent $< --help >$@.help && \
		$(AWK) -f $(srcdir)/packaging/help-to-man.awk $@.help $(srcdir)/packaging/$*.1.in | \
		$(fill_in) >$@ && rm $@.help

fill_in = sed -e 's|[@]VERSION@|$(VERSION)|g; s|[@]prefix@|$(prefix)|g; s|[@]bindir@|$(bindir)|g' \
	-e 's|[@]includedir@|$(includedir)|g; s|[@]sitetapsetdir@|$(sitetapsetdir)|g' \
	-e 's|[@]sysconfdir@|$(sysconfdir)|g; s|[@]docdir@|$(docdir)|g'

$(nodist_pkgconfig_DATA) $(nodist_systemdunit_DATA): build/%: packaging/%.in Makefile
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(fill_in) $< >$@

# It holds the folders too, which ./configure may have changed since the last build.
compiler/driver/build_spile-paths.$(OBJEXT): Makefile

CLEANFILES += $(nodist_man1_MANS) $(nodist_pkgconfig_DATA) $(nodist_systemdunit_DATA)

# Each is the name of a link, a colon, and what it leads to in the same folder.
links = $(completiondir)/spile-run:spile
if STAP_NAMES
links += $(bindir)/stap:spile $(bindir)/staprun:spile-run \
	$(mandir)/man1/stap.1:spile.1 $(mandir)/man1/staprun.1:spile-run.1 \
	$(completiondir)/stap:spile $(completiondir)/staprun:spile
endif

# A name that is taken, as by SystemTap itself, is neither replaced nor removed.
install-data-local: install-links
install-links:
	@$(MKDIR_P) "$(DESTDIR)$(sitetapsetdir)"
	@for link in $(links); do name="$(DESTDIR)$${link%:*}"; \
		test "$$(readlink "$$name")" = "$${link##*:}" || \
		{ $(MKDIR_P) "$${name%/*}" && ln -sT "$${link##*:}" "$$name"; } || exit; done

uninstall-local: uninstall-links
uninstall-links:
	@for link in $(links); do name="$(DESTDIR)$${link%:*}"; \
		test "$$(readlink "$$name")" != "$${link##*:}" || rm "$$name" || exit; done

# Whole folders are distributed, and a build in the source tree leaves its files among them.
dist-hook:
	@chmod -R u+w $(distdir) && find $(distdir) '(' -name '*.o' -o -name .deps -o -name .dirstamp \
		-o -name __pycache__ ')' -prune -exec rm -rf '{}' +

# Named through a variable, since automake would take a plain one for a rule in place of its own.
short_checks = distcheck
$(short_checks): export PYTESTFLAGS ?= -k 'cases/tapsets or cases/install or cases/stored or unit/'
AM_DISTCHECK_CONFIGURE_FLAGS = --enable-stap-names

deb_source = build/deb/$(PACKAGE)-$(VERSION)

deb: dist-gzip
	rm -rf build/deb && $(MKDIR_P) build/deb && tar -C build/deb -xf $(DIST_ARCHIVES)
	cp -r $(deb_source)/packaging/debian $(deb_source)
	$(fill_in) -e "s|[@]DATE@|$$(date -R -d "@$${SOURCE_DATE_EPOCH:-$$(date +%s)}")|" \
		$(srcdir)/packaging/debian/changelog.in >$(deb_source)/debian/changelog
	cd $(deb_source) && MAKEFLAGS= dpkg-buildpackage --build=binary --no-sign
	rm -rf $(deb_source) && ls build/deb/*.deb

clean-local: clean-deb
clean-deb:
	rm -rf build/deb

.PHONY: clean-deb deb install-links uninstall-links

EXTRA_DIST += packaging .clang-format .clang-tidy .flake8 .ci/run
