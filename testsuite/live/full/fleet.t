needs: SPILE_FULL
kernels: 6.1
--remote with OpenSSH, to two guests of different kernels. ssh reads only what the case writes.

=== one build for each kernel, a wrong host key refused, Ctrl-C, and a module gone with its connection
--- ssh.config
HostName 127.0.0.1
User root
BatchMode yes
IdentityFile key
IdentitiesOnly yes
IdentityAgent none
UserKnownHostsFile known_hosts
GlobalKnownHostsFile /dev/null
StrictHostKeyChecking yes
UpdateHostKeys no
Host old-impostor
 HostKeyAlias new
 LogLevel ERROR
--- bin/ssh
#!/bin/bash
echo $$ >"ssh.${*: -2:1}"
PATH=${PATH#*:} exec ssh -F ssh.config "$@"
--- reads.stp
global reads
probe kernel.function("vfs_read") { if (pid() == target() && $count == 7) reads++ }
probe end { printf("%s %s %d\n", remote_uri(), %( kernel_v < "6.12" %? "6.1" %: "6.12" %), reads) }
--- waits.stp
probe begin { println("started") }
probe kernel.function("vfs_read") { if (pid() < 0) println("never") }
probe end { println("ended") }
--- stack.stp
probe kernel.function("vfs_read") { if (pid() == target() && $count == 7) print_ubacktrace_brief() }
--- loaded
ssh "$1" 'grep -c ^spile /proc/modules'
--- bin/sudo
#!/bin/sh
[ "$1" = -n ] && shift && exec "$@"
--- as-job.py
# So that an interrupt can reach ssh too, as a terminal's does.
import os, signal, sys
os.setpgid(0, 0)
signal.signal(signal.SIGINT, signal.SIG_DFL)
os.execvp(sys.argv[1], sys.argv[1:])
$ chmod +x bin/*; ssh-keygen -q -t ed25519 -N '' -f key
> newer=$(SPILE_KERNELS=6.12 PYTHONPATH=$SUITE python3 -Bc 'from harness import machine; print(machine.kernels()["6.12"])')
> PATH=$PWD/bin:$PATH; ssh-guest old "$SYSTEMTAP_RELEASE" >old.log 2>&1 & echo $! >guests; ssh-guest new "$newer" >new.log 2>&1 & echo $! >>guests
> spile -r "$newer" -p4 reads.stp >/dev/null 2>&1
$ await listening old.log; await listening new.log
$ PATH=$PWD/bin:$PATH spile --vp 00001 --remote=ssh://old --remote=ssh://root@new --remote=old-again --remote=old-impostor \
>   --remote-prefix -c 'load reads 100' reads.stp >out 2>err
> echo "status $?, $(grep -c 'building for' err) builds"; sort out; grep -e ERROR -e 'verification failed' err | tr -d '\r'
status 1, 2 builds
0: ssh://old 6.1 100
1: ssh://root@new 6.12 100
2: old-again 6.1 100
3: Host key verification failed.
ERROR: old-impostor: cannot start spile-run there
$ PATH=$PWD/bin:$PATH spile --remote=new --format=json -c 'load reads 1' stack.stp | json-fields remote command text
"new" "load" "{{.*}}main+{{.*}}_start+{{.*}}"
$ spile -p4 -m reads reads.stp; sed -n 's/web1\|db1/old/; s/web2/new/; s/ reads.ko/ -c true&/; /^spile.* --remote=/p' "$SUITE/../doc/fleets.md" >manual
> PATH=$PWD/bin:$PATH sh -e manual | sort
reads.ko
0: ssh://root@old 6.1 0
1: ssh://root@new 6.12 0
old 6.1 0
$ PATH=$PWD/bin:$PATH python3 as-job.py spile --remote=old --remote=new --remote-prefix waits.stp >out 2>err &
> await '0: started' out; await '1: started' out; cut=$(cat ssh.old); export PATH=$PWD/bin:$PATH; sh loaded old; kill -KILL "$cut"
> for _ in $(seq 100); do [ "$(sh loaded old)" = 0 ] && break; sleep 0.3; done
> echo $(sh loaded old) $(sh loaded new); kill -INT -$!; wait $!; echo "status $?"; sort out; cat err; echo $(sh loaded new)
1
0 1
status 1
0: started
1: ended
1: started
0: ERROR: old: the connection was lost
0
$ kill $(cat guests); for guest in old new; do await 'Received signal' $guest.log; done; ! grep ERROR old.log new.log
