// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "link/signing.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/files.h"
#include "support/ownership.h"
#include "support/spawn.h"
#include "target/kernel.h"

/* As SystemTap names them, so that a key that was enrolled for it serves here. */
#define PRIVATE_FILE "signing_key.priv"
#define CERTIFICATE_FILE "signing_key.x509"
#define ENROLLED_LIST "/sys/firmware/efi/mok-variables/MokListRT"
/* Boot loaders refuse a key with the second of these uses, so it can sign nothing but modules. */
#define USES "extendedKeyUsage=codeSigning,1.3.6.1.4.1.2312.16.1.2"

struct key {
	const char *private, *certificate;
};

static struct signing_settings settings;

void signing_configure(struct signing_settings wanted)
{
	settings = wanted;
}

bool signing_is_wanted(void)
{
	return settings.wanted;
}

static struct key key_in(const char *folder)
{
	return (struct key){ path_join(folder, PRIVATE_FILE), path_join(folder, CERTIFICATE_FILE) };
}

static bool key_is_enrolled(struct key key)
{
	size_t list_size, size;
	const char *list = file_read(ENROLLED_LIST, &list_size);
	const char *certificate = file_read(key.certificate, &size);

	return list && certificate && memmem(list, list_size, certificate, size);
}

static bool key_generate(struct key key)
{
	struct program openssl = { 0 };

	program_add_words(&openssl, "openssl", "req", "-new", "-x509", "-newkey", "rsa:2048",
			  "-nodes", "-sha256", "-days", "36500", "-batch", "-config", "/dev/null",
			  "-subj", "/CN=spile module signing", "-addext",
			  "basicConstraints=critical,CA:FALSE", "-addext",
			  "keyUsage=digitalSignature", "-addext", USES, "-addext",
			  "subjectKeyIdentifier=hash", "-outform", "DER", "-keyout", key.private,
			  "-out", key.certificate, NULL);
	if (program_run(&openssl))
		return true;
	diag_error(LOC_NONE, "cannot make a signing key: %s",
		   g_strchomp(arena_strdup(openssl.output)));
	diag_hint("install the package openssl, or name a key with --sign-module=KEY,CERTIFICATE");
	return false;
}

/* A key's folder is named for its certificate's fingerprint. */
static const char *key_keep(const char *draft)
{
	size_t size = 0;
	const char *certificate = file_read(key_in(draft).certificate, &size);
	g_autofree char *fingerprint =
		g_compute_checksum_for_data(G_CHECKSUM_SHA1, (const guchar *)certificate, size);
	const char *folder = path_join(settings.folder, fingerprint);

	if (!rename(draft, folder))
		return folder;
	diag_error(LOC_NONE, "cannot make %s: %s", folder, g_strerror(errno));
	return NULL;
}

static struct key key_make(void)
{
	const char *objection = private_folder_make(settings.folder), *folder;
	char *draft = path_join(settings.folder, ".draft-XXXXXX");

	if (objection || !mkdtemp(draft)) {
		diag_error(LOC_NONE, "cannot keep a new signing key in %s: %s", settings.folder,
			   objection ? objection : g_strerror(errno));
		diag_hint("set SYSTEMTAP_DIR to a folder of your own");
		return (struct key){ 0 };
	}
	folder = key_generate(key_in(draft)) ? key_keep(draft) : NULL;
	if (!folder) {
		tree_remove(draft);
		return (struct key){ 0 };
	}
	fprintf(stderr,
		"spile: made a signing key. For the kernel to trust it, run this and then reboot:\n"
		"  sudo mokutil --import %s\n",
		arena_take(g_shell_quote(key_in(folder).certificate)));
	return key_in(folder);
}

static struct key key_own(void)
{
	string_list folders = folder_list(settings.folder);
	struct key found = { 0 };

	vec_each(folder, folders) {
		struct key key = key_in(folder);

		if (strrchr(folder, '/')[1] != '.' && file_exists(key.private) &&
		    (!found.private || key_is_enrolled(key)))
			found = key;
	}
	return found.private ? found : key_make();
}

/* sign-file would take a leading dash for an option. */
static const char *key_path(const char *name)
{
	return g_str_has_prefix(name, "pkcs11:") ? name :
						   arena_take(g_canonicalize_filename(name, NULL));
}

static struct key key_named(const char *files)
{
	const char *comma = file_exists(files) ? NULL : strrchr(files, ',');

	if (g_file_test(files, G_FILE_TEST_IS_DIR))
		return key_in(key_path(files));
	if (!comma)
		return (struct key){ key_path(files), key_path(files) };
	return (struct key){ key_path(arena_strndup(files, comma - files)), key_path(comma + 1) };
}

static bool is_readable(const char *what, const char *path)
{
	if (*path != '/' || !access(path, R_OK))
		return true;
	diag_error(LOC_NONE, "cannot read the signing %s %s: %s", what, path, g_strerror(errno));
	return false;
}

bool module_sign(const char *path)
{
	const char *tool = path_join(kernel_get()->build, "scripts/sign-file");
	const char *hash = kernel_config("CONFIG_MODULE_SIG_HASH");
	struct program signer = { 0 };
	struct key key;

	if (!file_exists(tool)) {
		diag_error(LOC_NONE, "cannot sign the module, since there is no %s", tool);
		diag_hint("a kernel that was built without CONFIG_MODULE_SIG needs no signature");
		return false;
	}
	key = settings.files ? key_named(settings.files) : key_own();
	if (!key.private || !is_readable("key", key.private) ||
	    !is_readable("certificate", key.certificate))
		return false;
	program_add_words(&signer, tool, hash && *hash ? hash : "sha256", key.private,
			  key.certificate, path, NULL);
	if (program_run(&signer))
		return true;
	diag_error(LOC_NONE, "cannot sign the module with %s; sign-file said:\n%s", key.private,
		   g_strchomp(arena_strdup(signer.output)));
	diag_hint(
		"--sign-module=KEY,CERTIFICATE takes a PEM key and its certificate; a passphrase goes in KBUILD_SIGN_PIN");
	return false;
}
