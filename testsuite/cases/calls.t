The table of system calls, which a tapset folder may add to.

=== mistakes in it are reported with their places
--- lib/bad.calls
kind short
kind odd float %d
kind set int = A=1x
kind loose int <nowhere>
call one x - a:nothing
call two 500 501q a b c d e f g
also three four
oops a b
$ errors -I lib -e 'probe begin { }'
lib/bad.calls:2:1: error: a kind needs a name, a known type and a layout
lib/bad.calls:3:1: error: 'A=1x' is not NAME, NAME=VALUE or NAME=VALUE/MASK
lib/bad.calls:1:1: error: expected a whole kind, call, name, also or also32 entry
lib/bad.calls:5:1: error: 'x' is not a system call's number
lib/bad.calls:6:1: error: a call has at most 6 arguments
lib/bad.calls:7:1: error: no call named 'three' comes before this
lib/bad.calls:8:1: error: expected a whole kind, call, name, also or also32 entry
lib/bad.calls:4:1: error: there is no kind called 'nowhere'
[1]
