=== generated scripts agree with the evaluator under the sanitizers
$ SPILE_BUILD=$(dirname "$(command -v spile)") PYTHONPATH=$SUITE python3 -Bm generated.sanitized 10
10 passed, 0 failed

=== the core has no race between events, reports, the heap's filler and the runner
$ "$(dirname "$(command -v spile)")/threads/run" 8000 "$SPILE_SEED"
8000 events on 4 threads

=== the small parsers take their seeds, what has shown faults in them, and a little more
$ SPILE_BUILD=$(dirname "$(command -v spile)") PYTHONPATH=$SUITE python3 -Bm fuzz --runs 2000 format regex marker records metadata
...
5 passed, 0 failed
