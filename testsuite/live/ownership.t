kernels: in turn

=== root uses no cache that another user could change, at any step of its path
% mkdir -p /run/a/theirs/own /run/a/open/own /run/a/group/own /run/a/sticky /run/a/safe; cd /run/a
> chown 1000 theirs; chmod 777 open; chmod 775 group; chmod 1777 sticky
> ln -s ../theirs/own safe/away; ln -s ../safe sticky/link; ln -s ../safe sticky/planted; chown -h 1000 sticky/planted; ln -s loop loop
> for each in theirs theirs/own theirs/new open/own group/own sticky safe/away sticky/planted/c loop sticky/new sticky/link/c; do
> SPILE_CACHE=$each spile --clean-cache 2>&1 | grep -v hint; done; ls -d theirs/* sticky/new safe/c
spile: warning: not using the cache /run/a/theirs: it belongs to another user
spile: warning: not using the cache /run/a/theirs/own: /run/a/theirs belongs to another user
spile: warning: not using the cache /run/a/theirs/new: /run/a/theirs belongs to another user
spile: warning: not using the cache /run/a/open/own: other users can write to /run/a/open
spile: warning: not using the cache /run/a/group/own: other users can write to /run/a/group
spile: warning: not using the cache /run/a/sticky: other users can write to it
spile: warning: not using the cache /run/a/safe/away: /run/a/theirs belongs to another user
spile: warning: not using the cache /run/a/sticky/planted/c: /run/a/sticky/planted belongs to another user
spile: warning: not using the cache /run/a/loop: Too many levels of symbolic links
safe/c
sticky/new
theirs/own

=== with a user's HOME, root keeps its cache in its own
% mkdir -p /run/b/user; chown 1000 /run/b/user; unset SPILE_CACHE
> unshare -m sh -c 'mount -t tmpfs -o mode=700 home ~root; HOME=/run/b/user spile --clean-cache; cd ~root; find . /run/b/user'
.
./.cache
./.cache/spile
/run/b/user

=== root makes again an entry that another user left in the cache
% export SPILE_CACHE=/run/c; parse() { run -p1 -e 'probe never { }' | grep spile:; }
> parse; chown 1000 /run/c/tapset-*/index; parse; stat -c %u /run/c/tapset-*/index
spile: warning: making an entry of the cache again: /run/c/tapset-{{\w+}}/index belongs to another user
0

=== root builds in no temporary folder that another user could change
% mkdir -p /run/d/theirs /run/d/open /run/d/sticky; cd /run/d; chown 1000 theirs; chmod 777 open; chmod 1777 sticky
> where() { spile --disable-cache --clean-cache -k "$@" 2>&1 | grep -v hint | sed 's/spile......"/spileXXXXXX"/'; }
> for each in theirs open sticky; do TMPDIR=$each where; done
> for each in theirs/new sticky sticky/new; do where --tmpdir=$each; done; ls theirs
spile: warning: not using the temporary folder /run/d/theirs: it belongs to another user
Keeping temporary directory "/tmp/spileXXXXXX"
spile: warning: not using the temporary folder /run/d/open: other users can write to it
Keeping temporary directory "/tmp/spileXXXXXX"
Keeping temporary directory "/run/d/sticky/spileXXXXXX"
spile: warning: not using the temporary folder /run/d/theirs/new: /run/d/theirs belongs to another user
Keeping temporary directory "/tmp/spileXXXXXX"
spile: warning: not using the temporary folder /run/d/sticky: other users can write to it
Keeping temporary directory "/tmp/spileXXXXXX"
Keeping temporary directory "/run/d/sticky/new"
