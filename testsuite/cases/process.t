What process points name, and the places where a uprobe would be refused or do harm.

=== paths: by $PATH, through links, from a tapset's PATH folder, and under --sysroot
--- p.c
int f(void) { return 0; }
int main(void) { return f(); }
--- tapset/PATH/usr/bin/p.stp
probe mine = process("p").function("f") { }
$ mkdir -p root/usr/bin root/opt; gcc p.c -o root/usr/bin/p; ln -s /usr/bin/p root/opt/link; cp root/usr/bin/p here
$ spile -l 'process("here").function("f")'
process("$PWD/here").function("f")
$ PATH=$PWD/root/usr/bin:$PATH spile -l 'process("p").function("f").return'
process("$PWD/root/usr/bin/p").function("f").return
$ spile --sysroot=root -l 'process("/opt/link").function("f")'
process("/usr/bin/p").function("f")
$ ln -s /opt/loop root/opt/loop; spile --sysroot=root -p2 -e 'probe process("/opt/loop").begin { }' 2>&1 | grep -o 'error.*'
error: cannot probe '/opt/loop': Too many levels of symbolic links
[1]
$ spile --sysroot=root --sysenv=PATH=/opt -l 'process("link").begin'
process("/usr/bin/p").begin
$ spile --sysroot=root -I tapset -p2 -e 'probe mine { println(1) }' | grep -o '^[^#]*function("f")' | head -1
probe process("/usr/bin/p").function("f")
$ spile -c './here "a;b" >/dev/null 2>&1' -l 'process.function("f")'
process("$PWD/here").function("f")
$ spile --sysenv=PATH -l begin
spile: error: --sysenv takes NAME=VALUE, not 'PATH'
[1]

=== paths that name no program
--- loop
#!./loop
--- lost
#!/no/such/shell
--- notes
text
--- p.s
.globl _start
.type _start, @function
_start: ret
.size _start, 1
$ as --x32 p.s -o p.o; ld -m elf32_x86_64 p.o -o narrow; head -c 3000 /bin/ls >short; mkfifo pipe
> for each in nothing ./nothing . ./pipe ./notes ./loop ./lost ./p.o ./narrow ./short './no*' 'l?'; do
> errors -e "probe process(\"$each\").function(\"*\") { }"; done
<input>:1:15: error: cannot probe 'nothing': it is neither in $PATH nor in the working folder
<input>:1:15: error: cannot probe './nothing': No such file or directory
<input>:1:15: error: cannot probe '.': it is neither in $PATH nor in the working folder
<input>:1:15: error: cannot probe './pipe': it is not a plain file
<input>:1:7: error: cannot probe '$PWD/notes': it is not an ELF file
<input>:1:15: error: cannot probe './loop': its #! lines lead from script to script without end
<input>:1:15: error: cannot probe './lost': its interpreter /no/such/shell: No such file or directory
<input>:1:7: error: cannot probe '$PWD/p.o': it is not a program or a shared library
<input>:1:7: error: cannot probe '$PWD/narrow': it is built for neither x86-64 nor i386
<input>:1:7: error: cannot probe '$PWD/short': it is cut short or damaged: its table of sections goes past its 3000 bytes
<input>:1:15: error: no ELF file matches './no*'
<input>:1:15: error: no ELF file matches 'l?'
  hint: a pattern is not looked for in $PATH; give its folder
[1]
$ gcc -shared -nostdlib p.s -o near; errors -e 'probe process("./n[ae]*").function("_start") { println(1) }'
<input>:1:7: warning: cannot probe '$PWD/narrow': it is built for neither x86-64 nor i386
$ spile -l 'process("./narrow").begin'
process("$PWD/narrow").begin
$ errors -e 'probe process.function("main") { }'
<input>:1:7: error: this point needs a program
  hint: write process("PATH"), or give one with -c or -x
[1]
$ errors -c 'true; false' -e 'probe process.function("main") { }'
<input>:1:7: error: the command of -c is not one simple program
  hint: name the one to probe with process("PATH")
[1]
$ errors -e 'probe process(4194305).begin, process(0).function("main"), process(-1).syscall { }'
<input>:1:7: error: cannot probe process 4194305: there is no such process
<input>:1:31: error: cannot probe process 0: there is no such process
<input>:1:60: error: cannot probe process -1: there is no such process
[1]
$ errors -e 'probe process("/lib/x86_64-linux-gnu/libc.so.6").begin { }'
<input>:1:7: error: /usr/lib/x86_64-linux-gnu/libc.so.6 is a library, and this point needs a program
  hint: name a program that uses it, or leave the path out
[1]
$ errors -e 'probe process(1).statement(0x1000).absolute { }'
<input>:1:7: error: probing an address needs guru mode
  hint: pass -g, if you accept that it can crash the process
[1]
$ errors -e 'probe process("ls").insn.block { }'
<input>:1:21: error: process(string).insn probes are not supported, and none are planned
[1]
$ errors --runtime=user -e 'probe process("ls").begin { }'
<input>:1:7: error: 'process("ls").begin' needs a kernel
  hint: --runtime=user has only begin, end and timer probes; use --vm instead
[1]

=== libraries are found as the loader finds them
--- l.c
int NAME(void) { return 0; }
--- p.c
int outer(void);
int main(void) { return outer(); }
$ mkdir lib deep other; gcc -shared -DNAME=inner l.c -o deep/libinner.so.1.2; ln -s libinner.so.1.2 deep/libinner.so; cp deep/libinner.so other
> gcc -shared -DNAME=outer l.c -o lib/libouter.so -Wl,--no-as-needed -Ldeep -linner -Wl,-rpath,'$ORIGIN/../deep'
> gcc p.c -o p -Llib -louter -Wl,-rpath,'$ORIGIN/lib'
$ spile -l 'process("./p").library("*").function("??[nt]er")'
process("$PWD/p").library("$PWD/deep/libinner.so.1.2").function("inner")
process("$PWD/p").library("$PWD/lib/libouter.so").function("outer")
$ spile --sysenv=LD_LIBRARY_PATH="$PWD/other" -l 'process("./p").library("libinner.so").function("inner")'
process("$PWD/p").library("$PWD/other/libinner.so").function("inner")
$ errors -e 'probe process("./p").library("libnone*").function("*") { }'
<input>:1:30: error: no library of $PWD/p matches 'libnone*'
  hint: it has libouter.so, libc.so.6, libinner.so, ld-linux-x86-64.so.2; give any other by its path
[1]

=== a return probe is refused where it would crash the program
--- go.c
__attribute__((section(".go.buildinfo"))) char info[] = "\xff Go buildinf:";
int main(void) { return 0; }
--- p.c
int dlsym(void) { return 0; }
int _Unwind_Find_FDE(void) { return 0; }
int __sigsetjmp(void) { return 0; }
int keeper(void) __attribute__((alias("__sigsetjmp")));
__asm__(".type pushed, @function; pushed: .cfi_startproc; .cfi_def_cfa_offset 24; ret; .cfi_endproc; .size pushed, 1");
int main(void) { return 0; }
$ gcc go.c -o go; gcc -w p.c -o p; spile -l 'process("./go").function("main")'
process("$PWD/go").function("main")
$ errors -e 'probe process("./go").function("*").return { }'
<input>:1:7: error: cannot probe process("$PWD/go").function("_init").return: Go moves its stacks and reads the return addresses on them, so a return probe would crash the program
[1]
$ for each in dlsym _Unwind_Find_FDE keeper pushed _start; do errors -e "probe process(\"./p\").function(\"$each\").return { }"; done
<input>:1:7: error: cannot probe process("$PWD/p").function("dlsym").return: it acts for the library that it returns to, which a return probe would hide; -g allows that
<input>:1:7: error: cannot probe process("$PWD/p").function("_Unwind_Find_FDE").return: it is part of the unwinder, which reads its own return addresses
<input>:1:7: error: cannot probe process("$PWD/p").function("keeper").return: it can return twice, and the second time would crash the program
<input>:1:7: error: cannot probe process("$PWD/p").function("pushed").return: it is not entered by a call, so there is no return address to watch
<input>:1:7: error: cannot probe process("$PWD/p").function("_start").return: it is not entered by a call, so there is no return address to watch
[1]
$ errors -e 'probe process("./p").function("[_mp][asu][tis]*").return { println(1) }'; spile -l 'process("./p").function("[_mp][asu][tis]*").return'
process("$PWD/p").function("main").return
$ spile -g -l 'process("./p").function("dlsym").return'
process("$PWD/p").function("dlsym").return

=== instructions that the kernel refuses, or would get wrong
--- p.s
.macro f name, code:vararg
.type \name, @function
\name: \code
ret
.size \name, . - \name
.endm
f f_lock, lock incl (%rdi)
f f_segment, notrack jmp *%rax
f f_trap, int3
f f_call, syscall
f f_avx, vpxor %xmm0, %xmm0, %xmm0
f f_mistaken, vmovdqu %ymm0, (%rdi)
f f_landing, endbr64
f f_thread, mov %fs:0, %rax
$ gcc -shared -nostdlib p.s -o p; for each in lock segment trap call avx mistaken; do errors -e "probe process(\"./p\").function(\"f_$each\") { }"; done
<input>:1:7: error: cannot probe process("$PWD/p").function("f_lock"): the kernel's uprobes refuse an instruction with a lock prefix
<input>:1:7: error: cannot probe process("$PWD/p").function("f_segment"): the kernel's uprobes refuse an instruction with a segment prefix
<input>:1:7: error: cannot probe process("$PWD/p").function("f_trap"): the kernel's uprobes refuse the instruction there (opcode 0xcc)
<input>:1:7: error: cannot probe process("$PWD/p").function("f_call"): the instruction there is a system call, which cannot be stepped out of its place
<input>:1:7: error: cannot probe process("$PWD/p").function("f_avx"): the kernel's uprobes refuse the AVX instruction there
<input>:1:7: error: cannot probe process("$PWD/p").function("f_mistaken"): the kernel's uprobes would mistake the AVX instruction there for another
[1]
$ errors -e 'probe process("./p").function("f_*") { println(1) }'
<input>:1:7: warning: cannot probe process("$PWD/p").function("f_lock"): the kernel's uprobes refuse an instruction with a lock prefix
  hint: 6 such places are left out; -l lists the 2 that are probed
$ spile -w -l 'process("./p").function("f_*")'
process("$PWD/p").function("f_landing")
process("$PWD/p").function("f_thread")
