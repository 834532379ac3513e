needs: SPILE_FULL
A program that Debian's Go compiler has built.

=== entries are probed while stacks grow and move, and returns are refused
--- p.go
package main

//go:noinline
func descend(n int) int {
	var room [256]int
	if n == 0 {
		return 0
	}
	room[n%256] = 1
	return descend(n-1) + room[n%256]
}

func main() {
	done := make(chan int)
	for i := 0; i < 4; i++ {
		go func() { done <- descend(499) }()
	}
	println(<-done + <-done + <-done + <-done)
}
--- s.stp
global calls
probe process("./p").function("main.descend") { calls++ }
$ go build -o p p.go; build s.stp
$ errors -e 'probe process("./p").function("main.descend").return { }'
<input>:1:7: error: cannot probe process("$PWD/p").function("main.descend{{.*}}").return: Go moves its stacks and reads the return addresses on them, so a return probe would crash the program
[1]
% spile-run s.ko -c ./p
1996
calls=2000
