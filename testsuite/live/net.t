The receive paths of the network stack.
kernels: in turn

=== the tool counts each path's packets, and the wakeups inside them
--- drive
for mode in plain napi frags loopback; do traffic $mode 20; done; load lists 5
$ spile -p4 -m s --example netrx >/dev/null; spile -p2 --example netrx | awk '/^global.*# shared/'
% modprobe tun; spile-run s.ko -o out -c "ftrace 'net/*_entry' sh drive"; grep -v '|\|~\|^$\|microseconds' out
napi_gro_frags on frags: 20 packets
  result 3: 20
napi_gro_receive on napi: 20 packets
  result 3: 20
netif_receive_skb on plain: 20 packets
  result 0: 20
  woke receiver: 20
netif_receive_skb_list on lo: 15 packets
  result 0: 15
netif_rx on lo: 20 packets
  result 0: 20
% sed -E 's/.* ([a-z_]*)_entry: dev=([a-z]*).*/\1 \2/' truth | sort | uniq -c
     20 napi_gro_frags frags
     20 napi_gro_receive napi
     20 netif_receive_skb plain
     15 netif_receive_skb_list lo
     20 netif_rx lo

=== a list's exit closes all its entries, even around other lists
--- s.stp
global open, level
probe net.rx.entry { open[++level] = skb; printf("+%d ", level) }
probe net.rx.exit {
  for (i = 0; i < count; i++) { printf("-%d ", level - i); assert(net_rx_skb(i) == open[level - count + 1 + i]) }
  level -= count
  printdln(" ", path, device, result, skb == net_rx_skb(0), latency > 0)
}
$ build s.stp
% spile-run s.ko -c 'load lists 2'
+1 +2 +3 +4 -4 -3 netif_receive_skb_list lo 0 1 1
+3 +4 -4 -3 netif_receive_skb_list lo 0 1 1
-2 -1 netif_receive_skb_list lo 0 1 1
