needs: SPILE_STRESS
kernels: 6.1

=== with --vm too, a reader that has stopped does not make the runner deaf
--- s.stp
probe begin { for (i = 0; i < 5000; i++) printf("%99d\n", i) }
$ mkfifo pipe; spile --vm -m named s.stp >pipe 2>err & exec 3<pipe; read -r _ <&3
> kill $!; await 'not reading' err; kill $!; wait $!; echo $?; ls *.ko
> echo $((1 + $(wc -l <&3) + $(awk '/prints lost/ { print $2 }' err)))
1
named.ko
5000
