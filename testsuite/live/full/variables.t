needs: SPILE_FULL
# Every value that gdb can read at every line, for each compiler, level and version of DWARF.

=== C from gcc
$ ask-gdb O0-4 plain.c gcc -O0 -gdwarf-4
$ ask-gdb O1-4 plain.c gcc -O1 -gdwarf-4
$ ask-gdb O2-4 plain.c gcc -O2 -gdwarf-4
$ ask-gdb lto-4 plain.c gcc -O2 -flto -gdwarf-4
$ ask-gdb O0-5 plain.c gcc -O0 -gdwarf-5
$ ask-gdb O1-5 plain.c gcc -O1 -gdwarf-5
$ ask-gdb O2-5 plain.c gcc -O2 -gdwarf-5
$ ask-gdb lto-5 plain.c gcc -O2 -flto -gdwarf-5
% against-gdb O0-4 300
O0-4: agrees
% against-gdb O1-4 300
O1-4: agrees
% against-gdb O2-4 300
O2-4: agrees
% against-gdb lto-4 300
lto-4: agrees
% against-gdb O0-5 300
O0-5: agrees
% against-gdb O1-5 300
O1-5: agrees
% against-gdb O2-5 300
O2-5: agrees
% against-gdb lto-5 300
lto-5: agrees

=== C from clang
$ ask-gdb O0-4 plain.c clang -O0 -gdwarf-4
$ ask-gdb O1-4 plain.c clang -O1 -gdwarf-4
$ ask-gdb O2-4 plain.c clang -O2 -gdwarf-4
$ ask-gdb lto-4 plain.c clang -O2 -flto -fuse-ld=lld -gdwarf-4
$ ask-gdb O0-5 plain.c clang -O0 -gdwarf-5
$ ask-gdb O1-5 plain.c clang -O1 -gdwarf-5
$ ask-gdb O2-5 plain.c clang -O2 -gdwarf-5
$ ask-gdb lto-5 plain.c clang -O2 -flto -fuse-ld=lld -gdwarf-5
% against-gdb O0-4 300
O0-4: agrees
% against-gdb O1-4 300
O1-4: agrees
% against-gdb O2-4 300
O2-4: agrees
% against-gdb lto-4 300
lto-4: agrees
% against-gdb O0-5 300
O0-5: agrees
% against-gdb O1-5 300
O1-5: agrees
% against-gdb O2-5 300
O2-5: agrees
% against-gdb lto-5 300
lto-5: agrees

=== C++ from g++
$ ask-gdb O0-4 classes.cc g++ -O0 -gdwarf-4
$ ask-gdb O1-4 classes.cc g++ -O1 -gdwarf-4
$ ask-gdb O2-4 classes.cc g++ -O2 -gdwarf-4
$ ask-gdb lto-4 classes.cc g++ -O2 -flto -gdwarf-4
$ ask-gdb O0-5 classes.cc g++ -O0 -gdwarf-5
$ ask-gdb O1-5 classes.cc g++ -O1 -gdwarf-5
$ ask-gdb O2-5 classes.cc g++ -O2 -gdwarf-5
$ ask-gdb lto-5 classes.cc g++ -O2 -flto -gdwarf-5
% against-gdb O0-4 60
O0-4: agrees
% against-gdb O1-4 60
O1-4: agrees
% against-gdb O2-4 60
O2-4: agrees
% against-gdb lto-4 60
lto-4: agrees
% against-gdb O0-5 60
O0-5: agrees
% against-gdb O1-5 60
O1-5: agrees
% against-gdb O2-5 60
O2-5: agrees
% against-gdb lto-5 60
lto-5: agrees

=== C++ from clang++
$ ask-gdb O0-4 classes.cc clang++ -O0 -gdwarf-4
$ ask-gdb O1-4 classes.cc clang++ -O1 -gdwarf-4
$ ask-gdb O2-4 classes.cc clang++ -O2 -gdwarf-4
$ ask-gdb lto-4 classes.cc clang++ -O2 -flto -fuse-ld=lld -gdwarf-4
$ ask-gdb O0-5 classes.cc clang++ -O0 -gdwarf-5
$ ask-gdb O1-5 classes.cc clang++ -O1 -gdwarf-5
$ ask-gdb O2-5 classes.cc clang++ -O2 -gdwarf-5
$ ask-gdb lto-5 classes.cc clang++ -O2 -flto -fuse-ld=lld -gdwarf-5
% against-gdb O0-4 60
O0-4: agrees
% against-gdb O1-4 60
O1-4: agrees
% against-gdb O2-4 60
O2-4: agrees
% against-gdb lto-4 60
lto-4: agrees
% against-gdb O0-5 60
O0-5: agrees
% against-gdb O1-5 60
O1-5: agrees
% against-gdb O2-5 60
O2-5: agrees
% against-gdb lto-5 60
lto-5: agrees
