A status from wait(2).

=== its parts
$ run -e 'probe oneshot { printdln(" ", WIFEXITED(0x300), WEXITSTATUS(0x300), WIFEXITED(0x8b), WTERMSIG(0x8b)) }'
1 3 0 11
