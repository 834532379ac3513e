kernels: in turn

=== make and its shell get no path that they would read as commands
--- own.h
struct own { int first, second; };
$ odd='$(shell touch $(HOME)-ran) `touch ran`'; mkdir "$odd"; cp own.h "$odd"; cd "$odd"
> spile -p2 -e 'probe begin { println(&@cast(0, "own", "kernel<own.h>")->second) }' | grep -c print; ls; [ ! -e "$HOME-ran" ]
1
own.h
$ for odd in '`id`' 'a|b' 'a>b' $'a\nb'; do mkdir "$odd"; TMPDIR=$odd spile -p4 -g -e 'probe begin { println(%{ 7103 %}) }' 2>&1 |
>   grep -c 'plainer folder'; done
1
1
1
1
[1]
$ TMPDIR='`id`' spile -p2 -e 'probe begin { println(@cast(0, "own", "kernel<own.h>")->first) }' 2>&1 | grep -c 'plainer folder'
1
[1]

=== kbuild's folder does not replace one of the user's
$ mkdir module; touch module/mine; spile -p4 -g -m s --tmpdir=. -e 'probe begin { println(%{ 7104 %}) }'; ls module
s.ko
mine

=== names from a program are only text in the C
--- p.c
void odd(void) __asm__("\"f*/ #error\"");
void odd(void) { }
int main(void) { odd(); }
--- s.stp
probe process(@1).function("f?/*") { println(ppfunc()) }
$ mkdir 'd*'; cc -no-pie -o 'd*/a"b ??=' p.c; build s.stp "$PWD/d*/a\"b*"
% spile-run s.ko -c "'d*/a\"b ??='"
f*/ #error

=== JSON and Prometheus readers get any command's name
--- s.stp
global runs
probe kprocess.exec_complete { if (uid() == 0 && isinstr(execname(), "odd")) runs[execname()]++ }
probe begin { json_add_array("runs", "") }
probe json_data {
	@json_output_data_start
	foreach (name+ in runs)
		@json_output_array_string_value("runs", name, "name", name)
	@json_output_data_end
}
probe prometheus { @prometheus_dump_array1(runs, "runs", "name") }
--- job.sh
for name in 'odd"} 1\n\\\t\001' 'odd \303\251\303\251\303\251\303\251\303\251\303\251' 'odd\377\355\240\200'; do
	ln -s /bin/true "$(printf "$name")"; "./$(printf "$name")"
done
grep '"name"' /proc/systemtap/s/data.json | cat -vT; cat -vT /proc/systemtap/s/__prometheus
$ build s.stp
% spile-run s.ko -c 'sh job.sh'
      "name": "odd M-CM-)M-CM-)M-CM-)M-CM-)M-CM-)\\xc3"
      "name": "odd\"} 1\n\\\u0009\u0001"
      "name": "odd\\xff\\xed\\xa0\\x80"
runs{name="odd\"} 1\n\\^I^A"} 1
runs{name="odd M-CM-)M-CM-)M-CM-)M-CM-)M-CM-)\\xc3"} 1
runs{name="odd\\xff\\xed\\xa0\\x80"} 1
