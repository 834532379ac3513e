A third party's tapset, as Debian's libvirt-daemon-system installs it. libvirt-dev has the link that it names.
The five aliases that fail name markers that readelf does not find in the library either.

needs: SPILE_FULL LIBVIRT_TAPSET

=== libvirt's tapset is checked, documented and used
--- s.stp
global made
probe libvirt.object.new { made[klassname]++ }
probe end { printdln(" ", made["virConnect"], made["virDomain"] > 0, libvirt_rpc_auth_name(1, 1)) }
$ spile --check-tapset "$LIBVIRT_TAPSET"/libvirt_{functions,probes}.stp 2>/dev/null | grep -E 'FAILED|ok,' | tr -s ' '
 probe libvirt.rpc.server_client_auth_allow FAILED
 probe libvirt.rpc.server_client_auth_deny FAILED
 probe libvirt.rpc.server_client_auth_fail FAILED
 probe libvirt.rpc.tls_session_handshake_pass FAILED
 probe libvirt.rpc.tls_session_handshake_fail FAILED
$RELEASE: 45 ok, 5 failed
[1]
$ mkdir own; ln -s "$LIBVIRT_TAPSET"/libvirt_*.stp own; spile -w --doc own -o out; ls out/*; grep -c libvirt.object.new out/reference/README.md
out/man:
tapset-libvirt_functions.3spile
tapset-libvirt_probes.3spile
tapset-libvirt_qemu_probes.3spile
tapsets.3spile

out/reference:
README.md
libvirt_functions.md
libvirt_probes.md
libvirt_qemu_probes.md
1
$ spile -I "$LIBVIRT_TAPSET/libvirt_probes.stp" --explain libvirt.object.new | sed -n '$s/.*: \(a uprobe\).*,/\1/p'
a uprobe with a semaphore
$ sed -n '/^spile .*libvirt/,+1 { s|/usr/share/systemtap/tapset|$LIBVIRT_TAPSET|; p }' "$SUITE/../doc/shipping.md" | sh -e | grep virConnect
made["virConnect"]=1
$ build s.stp -I "$LIBVIRT_TAPSET/libvirt_probes.stp" -I "$LIBVIRT_TAPSET/libvirt_functions.stp"
% spile-run s.ko -c 'virsh -c test:///default domstate test'
running

1 1 sasl:1
