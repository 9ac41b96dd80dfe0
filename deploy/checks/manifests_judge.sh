#!/usr/bin/env bash
# The second half of manifests.sh, in namespaces of its own. Each judge is also shown a broken file,
# to prove that it looks.
# shellcheck source=tests/e2e/lib.sh
. "$(dirname "$0")/../../tests/e2e/lib.sh"
files=$repository/deploy/server

check_compose() {
    expect 0 'published: "28417"' docker-compose -f "$files/compose.yaml" config
    DARKROOM_PORT=30123 expect 0 'published: "30123"' docker-compose -f "$files/compose.yaml" config
    grep -q 'protocol: tcp' expect.out || fail "the page's port is not published"
    DARKROOM_BIND=192.0.2.7 expect 0 'host_ip: 192.0.2.7' docker-compose -f "$files/compose.yaml" config
    ! grep -q DARKROOM_BIND expect.out || fail "the container is told to bind the machine's address"
    DARKROOM_DOMAIN=play.example.org expect 0 'DARKROOM_WEB_URL: https://play.example.org/' \
        docker-compose -f "$files/compose.https.yaml" config
    expect 0 'network_mode: host' docker-compose -f "$files/compose.lan.yaml" config
    grep -q 'read_only: true' expect.out || fail "the LAN variant is not hardened"
    ! grep -q 'published:' expect.out || fail "the LAN variant publishes a port"
    sed 's/read_only/readonly/' "$files/compose.yaml" >broken.yaml
    ! docker-compose -f broken.yaml config >broken.out 2>&1 || fail "Compose takes a broken file"
    echo "Compose: all three files are valid"
}

# The program has to exist, and the mount that makes it seem to is this namespace's alone.
check_unit() {
    local unit=darkroom-server.service complaints
    mount -t tmpfs tmpfs /usr/local/sbin
    ln -s /bin/true /usr/local/sbin/darkroom-server
    complaints=$(systemd-analyze verify --man=no "$files/$unit" 2>&1) || fail "$complaints"
    [ -z "$complaints" ] || fail "$complaints"
    sed 's/ProtectHome/ProtectHouse/' "$files/$unit" >"$unit"
    [[ $(systemd-analyze verify --man=no "./$unit" 2>&1) == *ProtectHouse* ]] ||
        fail "systemd takes a broken unit"
    expect 0 'exposure level' systemd-analyze security --offline=yes --threshold=15 "$files/$unit"
    echo "systemd: the unit is valid, with exposure $(grep -o '[0-9.]* [A-Z]\{2,\}' expect.out | tail -n 1)"
}

cluster() {
    kubectl --kubeconfig=/dev/null --cache-dir=cache --server=https://127.0.0.1:6443 \
        --certificate-authority=certificates/apiserver.crt --token="$token" "$@"
}

has_namespace() { cluster get namespace default >/dev/null 2>&1; }

check_kubernetes() {
    token=$(openssl rand -hex 16)
    echo "$token,checker,1,system:masters" >tokens.csv
    openssl genrsa -out accounts.key 2048 2>/dev/null
    start etcd etcd --data-dir=etcd --listen-client-urls=http://127.0.0.1:2379 \
        --advertise-client-urls=http://127.0.0.1:2379
    start apiserver kube-apiserver --etcd-servers=http://127.0.0.1:2379 --cert-dir=certificates \
        --bind-address=127.0.0.1 --advertise-address=127.0.0.1 --endpoint-reconciler-type=none \
        --service-cluster-ip-range=10.0.0.0/24 --token-auth-file=tokens.csv \
        --service-account-issuer=https://127.0.0.1:6443 --service-account-key-file=accounts.key \
        --service-account-signing-key-file=accounts.key
    local apiserver=$!
    eventually 180 has_namespace

    local apply=(cluster apply --dry-run=server --validate=strict --warnings-as-errors --filename)
    expect 0 'created \(server dry run\)' "${apply[@]}" "$files/kubernetes.yaml"
    sed 's/hostPort: .*/hostPort: 70000/' "$files/kubernetes.yaml" >broken.yaml
    expect 1 'hostPort: Invalid value' "${apply[@]}" broken.yaml
    echo "$(kube-apiserver --version): the manifest passes a server-side dry run"
    # Asked nicely, it would wait for the etcd that is ending with it.
    kill -KILL "$apiserver"
    wait "$apiserver" 2>/dev/null || true
}

check_compose
check_unit
check_kubernetes
