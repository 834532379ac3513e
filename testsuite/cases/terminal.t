Colour and progress.

=== messages have colour only on a terminal, unless NO_COLOR or --color says otherwise
--- try
run -p4 -m s -e 'probe oneshot { warn("w") }' >/dev/null
count() { "$@" 2>&1 | grep -c -e '<ESC>\[[0-9]' -e "$(printf '\033')" | sed 's/^[1-9].*/colour/; s/^0/plain/'; }
for setting in TERM=xterm TERM=dumb NO_COLOR=1 NO_COLOR=; do
  echo $setting $(count env $setting on-terminal spile -e 'probe') $(count env $setting on-terminal spile-run s.so)
done
echo pipe $(count spile -e 'probe') $(count spile-run s.so)
echo always $(count env NO_COLOR=1 spile --color=always -e 'probe') $(count env NO_COLOR=1 spile-run -C always s.so)
echo never $(count on-terminal spile --color=never -e 'probe') $(count on-terminal spile-run -C never s.so)
$ sh try
TERM=xterm colour colour
TERM=dumb plain plain
NO_COLOR=1 plain plain
NO_COLOR= colour colour
pipe plain plain
always colour colour
never plain plain

=== a slow step shows on a terminal and is erased, and a log gets nothing
--- slow/cc
#!/bin/sh
case "$*" in *script.c*) sleep 1.5;; esac
PATH=${PATH#*:} exec cc "$@"
$ chmod +x slow/cc; export PATH=$PWD/slow:$PATH; run --disable-cache -e 'probe begin { exit() }' >log &
> on-terminal spile --runtime=user --disable-cache -e 'probe begin { exit() }' | sed 's/[0-9]\+ s/N s/' | grep -v finding | uniq | tail -2; wait; cat log
spile: compiling the script: N s<ESC>[K<CR>
<ESC>[K
