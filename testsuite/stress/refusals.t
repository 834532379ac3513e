kernels: in turn

=== each allocation and registration fails in turn, with a message, and nothing is left
--- turns
knobs=/sys/module/refusals/parameters
step=$(sized 49 4)
turn=$(((SPILE_SEED + $1) % step + 1))
while printf '\0' >$knobs/refused; echo $turn >$knobs/left; spile-run -b 1 all.ko -c 'load reads 5' >out 2>err; status=$?
	refused=$(cat $knobs/refused); [ -n "$refused" ]; do
	echo $refused >>kinds
	# It stops and says why, or says what it lacks, or has lost nothing.
	if [ $status != 0 ]; then
		grep -q '^ERROR: .*\(memory\|error -12\)' err
	else
		grep -v 'inside a handler\|returns missed' err | grep -q WARNING || [ $(grep -c ' 5$' out) = 8 ]
	fi || { echo "turn $turn, $refused: status $status"; cat out err; }
	turn=$((turn + step))
done
echo 0 >$knobs/left
echo $status $(grep -c ' 5$' out) $((turn > 50))
$ cat $SUITE/stress/families/*.stp >all.stp; build all.stp -DSTP_NO_OVERLOAD -d $FIXTURE
% insmod $MODULES/refusals.ko; holdings >before; sh turns 0
0 8 1
% [ -z "$SPILE_STRESS" ] || sh turns 1 | grep -vx '0 8 1' || true
% [ -z "$SPILE_STRESS" ] || sh turns 2 | grep -vx '0 8 1' || true
% [ -z "$SPILE_STRESS" ] || sh turns 3 | grep -vx '0 8 1' || true
% holdings before; rmmod refusals; echo $(($(sort -u kinds | wc -l) >= $(sized 1 14)))
1

=== a process's beginning or end that finds no memory is counted
--- s.stp
global begun, ended
probe process("probed").begin { begun++ }
probe process("probed").end { ended++ }
--- turn
# The requests are for the parent's note, the child's note and the child's greeting. The child then execs.
echo $1 >/sys/module/refusals/parameters/left
exec probed orphan 1 exec true
$ build s.stp
% insmod $MODULES/refusals.ko; for turn in 0 1 2 3; do spile-run s.ko -c "sh turn $turn | cat"; done; rmmod refusals
begun=2
ended=2
begun=2
ended=1
WARNING: 1 beginnings or ends of processes missed: memory ran out
begun=1
ended=1
WARNING: 2 beginnings or ends of processes missed: memory ran out
begun=1
ended=2
WARNING: 1 beginnings or ends of processes missed: memory ran out
