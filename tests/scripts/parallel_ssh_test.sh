#!/bin/bash
# The three searches of samples/parallel give the result of a single run when their parts go through
# ssh. The two machines are two names for an sshd that this test starts on the loopback address.
. tests/lib.sh

sshd=$(PATH=$PATH:/usr/sbin command -v sshd || true)
if [[ -z $sshd ]] || ! command -v parallel >/dev/null; then
    skip 'needs GNU parallel and sshd'
    exit
fi
export HOME=$PWD PARALLEL_HOME=$PWD PARALLEL=

mkdir remote
ssh-keygen -q -t ed25519 -N '' -f host-key
ssh-keygen -q -t ed25519 -N '' -f user-key
echo "test-server $(<host-key.pub)" >known-hosts
# A login script that prints something must not spoil the parts.
echo 'printf "Welcome"' >remote/.bashrc
cat >sshd.conf <<END
ListenAddress 127.0.0.1
HostKey $PWD/host-key
AuthorizedKeysFile $PWD/user-key.pub
AuthenticationMethods publickey
StrictModes no
PidFile none
PermitUserRC no
SetEnv HOME=$PWD/remote PATH=$BUILD/bin:/usr/bin:/bin LANGUAGE=fr
END
if ! why=$("$sshd" -t -f sshd.conf 2>&1); then
    skip "sshd cannot run here: $why"
    exit
fi

# A port may be taken, so ssh is told of one only once our own server listens on it.
has_tried() { grep -qsE 'Server listening|Cannot bind' sshd.log; }
for port in $(shuf -i 20000-30000 -n 10); do
    rm -f sshd.log
    "$sshd" -D -f "$PWD/sshd.conf" -p "$port" -E "$PWD/sshd.log" &
    server=$!
    eventually has_tried
    grep -q 'Server listening' sshd.log && break
done
trap 'kill $server' EXIT
grep -q 'Server listening' sshd.log || exit

cat >ssh.conf <<END
HostName 127.0.0.1
Port $port
HostKeyAlias test-server
UserKnownHostsFile $PWD/known-hosts
StrictHostKeyChecking yes
IdentityFile $PWD/user-key
IdentitiesOnly yes
IdentityAgent none
BatchMode yes
KexAlgorithms curve25519-sha256
END
printf '1/ssh -F ssh.conf %s\n' one two >machines

search() { run "samples/parallel/$1" --work "$subject" --sshloginfile machines "${@:2}"; }
best() { sed -u 1q && sort -s -t $'\t' -k "$1,$1nr"; }
slices=(--seed 5 --count 7 --slice 3)

subject=tree
search optimal-tree.sh --pegs 2 --colors 3 --max-depth 3
same "$status:$out" "0:$(mm-tree --strategy optimal --pegs 2 --colors 3 --max-depth 3)"$'\n'
has "$(cut -f 2 tree/joblog | sort -u | xargs)" 'one .*two$'
same "$(grep -c 'Accepted publickey' sshd.log)" "$(wc -l <tree/commands)"

subject=soups
search soup-search.sh "${slices[@]}" --size 12x10 --topology torus --dead "'" --alive '*'
same "$status:$out" "0:$(life-gen --seed 5 --count 7 --size 12x10 --topology torus |
    life-run --summary --tsv | best 3)"$'\n'

subject=census
search soup-search.sh "${slices[@]}" --census
same "$status:${out#*$'\n'}" "0:$(life-gen --seed 5 --count 7 --size 16x16 --topology plane --to rle |
    life-census --examples 1 --tsv | tail -n +2 | cut -f 2-5)"$'\n'

subject='levels, after an answer is cut short with exit status 0'
cat >lossy-ssh <<'END'
#!/bin/sh
if mkdir once 2>/dev/null; then ssh "$@" | head -c 50; else ssh "$@"; fi
END
chmod +x lossy-ssh
printf '1/./lossy-ssh -F ssh.conf %s\n' one two >machines
search level-search.sh "${slices[@]}"
has "$status:$out:$err" '^2::.*1 of 3 parts failed'
search level-search.sh "${slices[@]}"
same "$status:$out" "0:$(mario-gen --seed 5 --count 7 | mario-score --tsv | best 2)"$'\n'
