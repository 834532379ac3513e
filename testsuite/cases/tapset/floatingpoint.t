Floating-point numbers.

=== every operation agrees with the processor and the C library, to the bit
--- s.stp
%{
#include <fenv.h>
#include <math.h>
#define REAL(x) ((union { sp_long bits; double real; }){ .bits = (x) }.real)
#define BITS(x) (isnan(x) ? 0x7ff8LL << 48 : (union { sp_long bits; double real; }){ .real = (x) }.bits)
#define A REAL(STAP_ARG_a)
#define B REAL(STAP_ARG_b)
%}
function host:long(op:long, a:long, b:long) %{
  /* Older C libraries give some remainders of 0 the wrong sign. */
  double rest = remainder(A, B) ?: copysign(0, A);
  double results[] = { A + B, A - B, A * B, A / B, rest, sqrt(A), (double)STAP_ARG_a,
    (union { int bits; float real; }){ .bits = STAP_ARG_a }.real };
  STAP_RETURN(BITS(results[STAP_ARG_op]));
%}
function host_order:long(a:long, b:long) %{ STAP_RETURN((A == B) * 4 + (A < B) * 2 + (A <= B)); %}
function host_long:long(a:long, mode:long) %{
  double odd = fmod(floor(A), 2) ? floor(A) : ceil(A);
  double whole = (double[]){ rint(A), trunc(A), floor(A), ceil(A), round(A), odd, odd }[STAP_ARG_mode];
  STAP_RETURN(isnan(A) ? 0 : whole >= 0x1p63 ? INT64_MAX : whole < -0x1p63 ? INT64_MIN : (sp_long)whole);
%}
function host_parse:long(text:string) %{ STAP_RETURN(BITS(strtod(STAP_ARG_text, NULL))); %}
// The C library would round a tie to even.
function host_text:string(a:long, places:long) %{
  char exact[1500];
  int length = sprintf(exact, "%.1100f", A), tie = length - 1100 + STAP_ARG_places;
  int is_tie = exact[tie] == '5' && !exact[tie + 1 + strspn(exact + tie + 1, "0")];
  fesetround(!is_tie ? FE_TONEAREST : A < 0 ? FE_DOWNWARD : FE_UPWARD);
  sprintf(STAP_RETVALUE, "%.*f", (int)STAP_ARG_places, A);
  fesetround(FE_TONEAREST);
%}
// With enough digits, this is exactly half way to the next double.
function midpoint:string(a:long, digits:long) %{
  sprintf(STAP_RETVALUE, "%.*Le", (int)STAP_ARG_digits, ((long double)A + nextafter(A, 0)) / 2);
%}
function random:long() %{
  static sp_ulong x = 88172645463325252;
  x ^= x << 13; x ^= x >> 7; x ^= x << 17;
  STAP_RETURN(x);
%}
function below(n) { return (random() >> 8 & 0xffffffff) % n }
// Favours the edges of the range, sparse and full fractions, and exponents close to another's.
function pick(near) {
  kind = below(6)
  field = kind == 0 ? below(2) : kind == 1 ? 2047 - below(2) : kind == 2 ? below(2048) :
          kind == 3 ? 1013 + below(80) : (near >> 52) + below(kind == 4 ? 5 : 120) - 2
  kind = below(5)
  fraction = kind == 0 ? 0 : kind == 1 ? -1 << below(52) : kind == 2 ? random() << below(52) :
             kind == 3 ? 1 << below(52) : random()
  return below(2) << 63 | (field & 2047) << 52 | fraction & (1 << 52) - 1
}
global compared
@define same(ours, theirs) %(
  compared++
  if (@ours != @theirs) error(sprintf("%x %x: ", a, b) . sprint(@ours, " is not ", @theirs))
%)
probe oneshot {
  for (i = 0; i < 100000; i++) {
    a = pick(0); b = pick(a); n = random() >> below(64)
    @same(fp_add(a, b), host(0, a, b))
    @same(fp_sub(a, b), host(1, a, b))
    @same(fp_mul(a, b), host(2, a, b))
    @same(fp_div(a, b), host(3, a, b))
    @same(fp_rem(a, b), host(4, a, b))
    @same(fp_sqrt(a), host(5, a, b))
    @same(long_to_fp(n), host(6, n, 0))
    @same(fp32_to_fp64(n), host(7, n, 0))
    @same(fp_eq(a, b) * 4 + fp_lt(a, b) * 2 + fp_le(a, b), host_order(a, b))
    @same(fp_to_long(a, i % 7, 0), host_long(a, i % 7))
  }
  for (i = 0; i < 4000; i++) {
    a = pick(0); b = 1 + below(i % 4 ? 20 : 1080)
    if ((a >> 52 & 2047) == 2047) a ^= 1 << 52
    @same(fp_to_string(a, b), host_text(a, b))
    @same(string_to_fp(midpoint(a, b)), host_parse(midpoint(a, b)))
    above = str_replace(midpoint(a, 900), "e", "1e")
    @same(string_to_fp(above), host_parse(above))
    @same(string_to_fp(fp_to_string(a, 1074)), a)
  }
}
$ run -g -DMAXSTRINGLEN=2048 s.stp
compared=1016000

=== text, and what is not a number
--- s.stp
function show(text) {
  try { x = string_to_fp(text) } catch (why) { println(why); return }
  printdln(" ", sprintf("%x", x), fp_to_string(x, 0), fp_to_string(x, 2))
}
probe oneshot {
  show("-2.678"); show("0.125"); show("9.999"); show("+.5E1"); show("5."); show("-0"); show("")
  show("1e999"); show("-1e99999999999999999999"); show("1e-999"); show("0e999")
  show("1.5x"); show(" 1"); show("."); show("-"); show("1e"); show("1.2.3"); show("inf")
  printdln(" ", fp_to_string(fp_div(0, 0), 2), strlen(fp_to_string(long_to_fp(1), 1 << 62)))
  try { println(fp_to_long(0, 7, 0)) } catch (why) { println(why) }
}
$ run s.stp
c0056c8b43958106 -2.7 -2.68
3fc0000000000000 0.1 0.13
4023ff7ced916873 10.0 10.00
4014000000000000 5.0 5.00
4014000000000000 5.0 5.00
8000000000000000 -0.0 -0.00
0 0.0 0.00
7ff0000000000000 inf inf
fff0000000000000 -inf -inf
0 0.0 0.00
0 0.0 0.00
invalid format: '1.5x' is not a decimal number
invalid format: ' 1' is not a decimal number
invalid format: '.' is not a decimal number
invalid format: '-' is not a decimal number
invalid format: '1e' is not a decimal number
invalid format: '1.2.3' is not a decimal number
invalid format: 'inf' is not a decimal number
nan 511
rounding mode 7 is not from 0 to 6
