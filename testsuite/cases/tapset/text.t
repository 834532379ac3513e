Terminal control, stopwatches, queues, held-back output, and names. The conformance cases have more.

=== escape sequences
--- s.stp
probe oneshot {
  ansi_clear_screen(); ansi_cursor_hide(); ansi_cursor_move(3, 4); ansi_cursor_restore()
  ansi_cursor_save(); ansi_cursor_show(); ansi_new_line()
  ansi_reset_color(); ansi_set_color(31); ansi_set_color(31, 42); ansi_set_color(31, 42, 1)
  ansi_set_color2(31, 42); ansi_set_color3(31, 42, 1); ansi_new_line()
  stp_print_binary(2, 65, 66, 67, 68); stp_print_binary(4, 69, 70, 71, 72); println("")
}
$ run s.stp | tr '\033\0' 'E.'
E[1;1HE[JE[>5IE[4;3HE[uE[sE[>5h
E[0;0mE[31mE[42;31mE[42;31;1mE[42;31mE[42;31;1m
A.......B.......E.......F.......G.......H.......

=== a stopwatch adds up its runs, and only those
--- s.stp
global least, most
function spin() { for (until = local_clock_ms() + 3; local_clock_ms() < until;); }
function run_once() {
  outer = local_clock_ns(); start_stopwatch("a"); inner = local_clock_ns()
  spin(); start_stopwatch("a")
  least += local_clock_ns() - inner; running = read_stopwatch_ns("a")
  stop_stopwatch("a"); most += local_clock_ns() - outer
  spin(); stop_stopwatch("a")
  ns = read_stopwatch_ns("a")
  printdln(" ", least <= running, running <= ns, ns <= most, read_stopwatch_us("a") == ns / 1000,
    read_stopwatch_ms("a") == ns / 1000000, read_stopwatch_s("a") == ns / 1000000000)
}
probe oneshot {
  run_once(); run_once()
  start_stopwatch("a"); delete_stopwatch("a"); spin()
  printdln(" ", read_stopwatch_ns("a"), read_stopwatch_ns("new"))
}
$ run s.stp
1 1 1 1 1 1
1 1 1 1 1 1
0 0

=== queues, on the script's own clock
--- s.stp
global clock
function qs_time() { return clock }
function show() {
  printdln(" ", qsq_utilization("q", 1000000), qsq_blocked("q", 1000000), qsq_wait_queue_length("q", 1000000),
    qsq_service_time("q", 1000), qsq_wait_time("q", 1000), qsq_throughput("q", 1000000000))
  qsq_print("q")
}
probe oneshot {
  clock = 1000; qsq_start("q"); show()
  clock = 2000; qs_wait("q"); clock = 2500; qs_wait("q"); clock = 4000; qs_run("q"); qs_wait("other")
  clock = 7000; qs_done("q"); clock = 7700; qs_run("q"); clock = 8000; qs_wait("q")
  clock = 9100; qs_done("q"); clock = 9500; qs_run("q"); qs_wait("q"); clock = 12345; show()
  clock = 1000; qsq_start("q"); qs_run("q"); clock = 2000; qs_done("q")
  qs_wait("q"); qs_wait("q"); qs_run("q"); qs_run("q"); clock = 3000; qs_done("q"); clock = 4000; show()
}
$ run s.stp
0 0 0 0 0 0
q: 0.000 ops/s, 0.000 qlen, 0 await, 0 svctm, 0% wait, 0% util
638607 885412 1017628 3622500 9395000 176289
q: 176.289 ops/s, 1.017 qlen, 9395 await, 3622 svctm, 88% wait, 63% util
666666 0 0 3000000 3000000 333333
q: 333.333 ops/s, 0.000 qlen, 3000 await, 3000 svctm, 0% wait, 66% util
$ run -e 'probe oneshot { before = gettimeofday_us(); now = qs_time(); println(before <= now, now <= gettimeofday_us()) }'
11

=== speculative output is printed once, or never
$ run -e 'probe oneshot {
>   a = speculation(); b = speculation()
>   speculate(a, "a1 "); speculate(b, "b1 "); speculate(a, "a2 "); print(a, b, " ")
>   commit(a); commit(a); discard(b); commit(b); speculate(b, "b2\n"); commit(b) }'
12 a1 a2 b2

=== indentation, on the script's own clock
$ run -e 'global clock function __indent_timestamp() { return clock += 5 }
>   probe oneshot { println(indent(1), "in"); println(indent(1), "in"); println(indent(-1), "out") }'
     0 :in
     5 : in
    10 : out

=== the names of errors and signals
--- s.stp
probe oneshot {
  printdln(" ", errno_p(2), errno_p(-2), errno_p(0), errno_p(41), errno_p(1 << 63))
  printdln("|", __kernel_errno_str(-512), __kernel_errno_str(524), __kernel_errno_str(531),
    __kernel_errno_str(532), __kernel_errno_str(2))
  printdln(" ", _signal_name(-1), _signal_name(0), _signal_name(9), _signal_name(29), _signal_name(34))
  printdln("|", sigset_mask_str(0), sigset_mask_str(0x205), sigset_mask_str(0x8000000190000000))
  printdln(" ", sa_flags_str(-1), sa_flags_str(0x14000104), strlen(sa_flags_str(0)))
  printdln(" ", sa_handler_str(0), sa_handler_str(1), sa_handler_str(-1), sa_handler_str(0x4010))
}
$ run s.stp
2 2 0 0 0
ERESTARTSYS|ENOTSUPP|ENOGRACE||ENOENT
0xffffffff SIG_0 SIGKILL SIGIO/SIGPOLL 0x22
|1,3,10|29,32,33,64
NOCLDSTOP|NOCLDWAIT|SIGINFO|ONSTACK|RESTART|NODEFER|RESETHAND|RESTORER SIGINFO|RESTART|RESTORER 0
default ignored error 0x4010

=== @this1 and its like take either type
$ run -DMAXSTRINGLEN=100 -e 'probe begin { @this1 = 1; @this2 = "b"; @this3 = 3; @this4 = 4; @this5 = 5; @this6 = 6; @this7 = 7; @this8 = "h" }
>   probe oneshot { delete @this1; printdln(" ", @this1, @this2, @this3, @this4, @this5, @this6, @this7, @this8, @MAXSTRINGLEN) }'
0 b 3 4 5 6 7 h 100
