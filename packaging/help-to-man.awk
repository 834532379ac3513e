# SPDX-License-Identifier: GPL-2.0-or-later
# Reads a program's --help and then a man page, and prints the page with its lines
# @SYNOPSIS@ and @OPTIONS@ filled in.

function escaped(text) {
	gsub(/\\/, "\\e", text)
	gsub(/-/, "\\-", text)
	gsub(/'/, "\\(aq", text)
	return "\\&" text
}

# A term, and what is said of it after two spaces.
function entry(line,    at) {
	at = match(line, /  +/)
	if (!at)
		return ".TP\n.B " escaped(line) "\n"
	return ".TP\n.B " escaped(substr(line, 1, at - 1)) "\n" escaped(substr(line, at + RLENGTH)) "\n"
}

NR == FNR && sub(/^(Usage: |       )spile/, "spile") { synopsis = synopsis entry($0); next }
NR == FNR && sub(/^  -/, "-") {
	if ($0 !~ /  /)
		sub(/ [a-z]/, " &")
	options = options entry($0)
	next
}
NR == FNR && sub(/^ +/, "") { options = options escaped($0) "\n"; next }
NR == FNR && sub(/:$/, "") { options = options ".SS " escaped($0) "\n"; next }
NR == FNR && NF { options = options ".PP\n" escaped($0) "\n" }
NR == FNR { next }

$0 == "@SYNOPSIS@" { printf "%s", synopsis; next }
$0 == "@OPTIONS@" { sub(/^\.PP\n/, "", options); printf "%s", options; next }
{ print }
