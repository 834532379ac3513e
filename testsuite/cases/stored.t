What users stored with a release still opens.

=== a module of format 1
$ gzip -dc "$SUITE/stored/module-1.so.gz" >module.so; spile-run module.so number=42 text=set
   42 set   |0xff A   7
value |-------------------------------------------------- count
    0 |                                                   0
    2 |@                                                  1
    4 |                                                   0

WARNING: a warning
ERROR: an error
  at every.stp:7:2
    7 | 	error("an error")
      | 	^~~~~
[1]

=== bulk output of format 1
$ spile-run --merge "$SUITE/stored/bulk-1"
    1 text  |0xff A   7
value |-------------------------------------------------- count
    0 |                                                   0
    2 |@                                                  1
    4 |                                                   0

