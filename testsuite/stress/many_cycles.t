needs: SPILE_STRESS

=== a thousand loads and unloads leak nothing
--- cycles
# cycles N: each of the eight scripts N times, all at once.
for each in *.ko; do
	for _ in $(seq $1); do spile-run -b 1 $each -c 'load reads 5'; done 2>&1 &
done | grep -v 'inside a handler\|returns missed' | sort | uniq -c | awk -v n=$1 '$1 != n || $3 != 5; END { print NR }'
$ for each in $SUITE/stress/families/*.stp; do cp $each .; build ${each##*/} -DSTP_NO_OVERLOAD -d $FIXTURE; done
% sh cycles 2; holdings >before; slab-objects >objects
8
% sh cycles 25
8
% sh cycles 25
8
% sh cycles 25
8
% sh cycles 25
8
% sh cycles 25
8
% holdings before; echo $(($(slab-objects) - $(cat objects) < 500))
1
