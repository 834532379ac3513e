Reading, quoting and writing memory. In the user runtime both kinds are the runner's own.

=== numbers, and the three ways to fail
--- s.stp
function at:long() %{ static const long long bytes = -2; STAP_RETURN(&bytes); %}
function show(p) {
  printdln(" ", user_char(p), user_short(p), user_ushort(p), user_int(p), user_long(p), user_ulong(p))
  printdln(" ", user_int8(p), user_uint8(p), user_int16(p), user_uint16(p), user_int32(p),
    user_uint32(p), user_int64(p), user_uint64(p))
  printdln(" ", user_char_warn(p), user_short_warn(p), user_ushort_warn(p), user_int_warn(p),
    user_long_warn(p), user_ulong_warn(p))
}
@define strict(read) %( try { print(@read, " ") } catch { print("! ") } %)
function show_strict(p) {
  @strict(user_char_error(p)) @strict(user_short_error(p)) @strict(user_ushort_error(p))
  @strict(user_int_error(p)) @strict(user_long_error(p)) @strict(user_ulong_error(p))
  @strict(user_int8_error(p)) @strict(user_uint8_error(p)) @strict(user_int16_error(p))
  @strict(user_uint16_error(p)) @strict(user_int32_error(p)) @strict(user_uint32_error(p))
  @strict(user_int64_error(p)) @strict(user_uint64_error(p))
  println("|")
}
probe oneshot { show(at()); show_strict(at()); show(16); show_strict(16) }
$ spile --runtime=user -g s.stp 2>warnings; cat warnings
-2 -2 65534 -2 -2 -2
-2 254 -2 65534 -2 4294967294 -2 -2
-2 -2 65534 -2 -2 -2
-2 -2 65534 -2 -2 -2 -2 254 -2 65534 -2 4294967294 -2 -2 |
0 0 0 0 0 0
0 0 0 0 0 0 0 0
0 0 0 0 0 0
! ! ! ! ! ! ! ! ! ! ! ! ! ! |
WARNING: user read fault at 0x10

=== widths and byte orders
$ run -e 'probe oneshot { x = 0x0102030485068708
>   printf("%x %x %x\n", big_endian2(x), big_endian4(x), big_endian8(x))
>   printf("%x %x %x\n", little_endian2(x), little_endian4(x), little_endian8(x))
>   printdln(" ", __short(x), __ushort(x), __int32(x), __uint32(x), __long(x) == x, __ulong(x) == x) }'
887 8870685 887068504030201
8708 85068708 102030485068708
-30968 34568 -2063169784 2231797512 1 1

=== strings, and what stands in for one that cannot be read
--- s.stp
function at:long() %{ STAP_RETURN("abc"); %}
function show(p) {
  printdln("|", kernel_string2(p, "k"), user_string2(p, "u"), user_string_n2(p, 2, "n"),
    user_string_nofault(p), user_string_n_nofault(p, 1), user_string_warn(p), user_string_warn(p, "w"),
    user_string2_warn(p, "x"), user_string_n_warn(p, 2), user_string_n_warn(p, 2, "y"),
    user_string2_n_warn(p, 1, "z"))
}
probe oneshot { show(at()); show(0) }
$ spile --runtime=user -g s.stp 2>warnings; cat warnings
abc|abc|ab|abc|a|abc|abc|abc|ab|ab|a
k|u|n||||w|x||y|z
WARNING: user read fault at 0x0

=== quoting escapes, cuts between characters, and shows a bad address
--- s.stp
function at:long() %{ STAP_RETURN("a\n\"\\\1\303\251\377\0z"); %}
@define strict(read) %( try { println(@read) } catch (why) { println(why) } %)
function show(p) {
  printdln(" ", kernel_string_quoted(p), user_string_quoted(p), user_string_n_quoted(p, 6))
  printdln(" ", user_string_n_quoted(p, 0), user_string_n_quoted(p, 99, 7), user_string_n2_quoted(p, 99, 8))
  printdln(" ", kernel_buffer_quoted(p, 10), kernel_buffer_quoted(p, 10, 20), user_buffer_quoted(p, 2, 99))
  printdln(" ", user_buffer_quoted(p, 0, 99), user_buffer_quoted(p, 2, 1), strlen(user_buffer_quoted(p, 2, 0)))
  @strict(kernel_buffer_quoted_error(p, 1, 99))
  @strict(user_buffer_quoted_error(p, 1, 99))
  @strict(kernel_or_user_string_quoted(p))
}
probe oneshot { show(at()); show(0) }
$ run -g s.stp
"a\n\"\\\001\u00E9\377" "a\n\"\\\001\u00E9\377" "a\n\"\\\001\303"
"" "a"... "a\n"...
"a\n\"\\\001\u00E9\377\0z" "a\n\"\\\001"... "a\n"
"" ""... 0
"a"
"a"
"a\n\"\\\001\u00E9\377"
0x0 0x0 0x0
"" 0x0 0x0
0x0 0x0 0x0
0x0 0x0 0
Unable to access kernel space data at 0x0
Unable to access user space data at 0x0
user read fault at 0x0

=== a string may end just before a hole, with its characters across any boundary
--- s.stp
%{
#include <sys/mman.h>
%}
function hole:long() %{
  char *pages = mmap(NULL, 3 * 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  mprotect(pages + 8192, 4096, PROT_NONE);
  STAP_RETURN(pages + 8192);
%}
global same
probe oneshot {
  end = hole()
  for (i = 0; i < 40; i++) text .= "é€😀"
  for (p = end - 4096 - 80; p < end - 4096; p++) {
    set_user_string(p, text)
    same += user_string_quoted(p) == string_quoted(text)
  }
  set_user_string(end - 3, "ab")
  printdln(" ", user_string_quoted(end - 3), user_buffer_quoted(end - 3, 3, 99),
    user_buffer_quoted(end - 3, 4, 99) == sprintf("%p", end - 3))
  set_user_char(end - 1, 99)
  printdln(" ", user_string_n_quoted(end - 3, 3), user_string_quoted(end - 3) == sprintf("%p", end - 3))
}
$ run -g s.stp
"ab" "ab\0" 1
"abc" 1
same=80

=== UTF-16 and UTF-32
--- s.stp
function text16:long() %{ STAP_RETURN(u"aé€😀\""); %}
function text32:long() %{ STAP_RETURN(U"aé€😀\""); %}
function long32:long() %{ STAP_RETURN(U"😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀"); %}
function broken:long() %{ static const int units[] = { 0x41d83d, 0xde00, 0x110000 }; STAP_RETURN(units); %}
@define strict(read) %( try { println(@read) } catch (why) { println(why) } %)
function show(p, q) {
  printdln(" ", kernel_string_utf16(p, "a"), kernel_string2_utf16(p, "b"), user_string_utf16(p, "c"),
    user_string2_utf16(p, "d"), kernel_string_quoted_utf16(p), user_string_quoted_utf16(p))
  printdln(" ", kernel_string_utf32(q, "a"), kernel_string2_utf32(q, "b"), user_string_utf32(q, "c"),
    user_string2_utf32(q, "d"), kernel_string_quoted_utf32(q), user_string_quoted_utf32(q))
  @strict(kernel_or_user_string_quoted_utf16(p))
  @strict(kernel_or_user_string_quoted_utf32(q))
}
probe oneshot {
  show(text16(), text32()); show(0, 8)
  @strict(kernel_string_utf16(broken())) @strict(user_string_utf16(broken() + 4))
  @strict(kernel_string_utf32(broken() + 4)) @strict(user_string_utf32(broken() + 8))
  println(strlen(user_string_utf32(long32())))
}
$ run -g -DMAXSTRINGLEN=64 s.stp
aé€😀" aé€😀" aé€😀" aé€😀" "a\u00E9\u20AC\U0001F600\"" "a\u00E9\u20AC\U0001F600\""
aé€😀" aé€😀" aé€😀" aé€😀" "a\u00E9\u20AC\U0001F600\"" "a\u00E9\u20AC\U0001F600\""
"a\u00E9\u20AC\U0001F600\""
"a\u00E9\u20AC\U0001F600\""
a b c d 0x0 0x0
a b c d 0x8 0x8
user read fault at 0x0
user read fault at 0x8
invalid UTF-16 character U+D83D at 0x{{[0-9a-f]+}}
invalid UTF-16 character U+DE00 at 0x{{[0-9a-f]+}}
invalid UTF-32 character U+DE00 at 0x{{[0-9a-f]+}}
invalid UTF-32 character U+110000 at 0x{{[0-9a-f]+}}
60

=== each setter writes its own bytes and no more
--- s.stp
function at:long() %{ static char bytes[10]; STAP_RETURN(memset(bytes, '.', 10)); %}
@define show(write) %( p = at(); @write; print(kernel_buffer_quoted(p, 10), " ") %)
probe oneshot {
  v = 0x6867666564636261
  @show(set_kernel_char(p, v)) @show(set_kernel_short(p, v)) @show(set_kernel_int(p, v))
  @show(set_kernel_long(p, v)) @show(set_kernel_pointer(p, v)) println("|")
  @show(set_user_char(p, v)) @show(set_user_short(p, v)) @show(set_user_int(p, v))
  @show(set_user_long(p, v)) @show(set_user_pointer(p, v)) println("|")
  @show(set_kernel_string(p, "ab")) @show(set_kernel_string_n(p, 1, "ab")) @show(set_user_string(p, "ab"))
  @show(set_user_string_n(p, 4, "ab")) @show(set_user_string_arg(p, "ab")) println("|")
  try { set_kernel_string(16, "ab") } catch (why) { println(why) }
  try { set_user_int(16, 1) } catch (why) { println(why) }
  set_user_string_arg(16, "ab")
}
$ spile --runtime=user -g s.stp 2>warnings; cat warnings
"a........." "ab........" "abcd......" "abcdefgh.." "abcdefgh.." |
"a........." "ab........" "abcd......" "abcdefgh.." "abcdefgh.." |
"ab\0......." "a\0........" "ab\0......." "ab\0\0\0....." "ab\0......." |
kernel write fault at 0x10
user write fault at 0x10
WARNING: unable to write ab to 0x10

=== every setter needs guru mode
$ for type in char short int long pointer; do echo "probe begin { set_kernel_$type(0, 0); set_user_$type(0, 0) }"; done >s.stp
> echo 'probe begin { set_kernel_string(0, ""); set_kernel_string_n(0, 0, ""); set_user_string(0, "")
>   set_user_string_n(0, 0, ""); set_user_string_arg(0, "") }' >>s.stp; errors --runtime=user s.stp | grep -c 'needs guru mode'
15
[1]
