#!/bin/sh
# A throwaway PostgreSQL in a temporary folder, reached only through a socket there, and removed at the end.
#
#   postgres.sh find           Prints the folder of PostgreSQL's programs, or fails.
#   postgres.sh run COMMAND    Runs the command with the cluster's URL in TEST_POSTGRES.
#   postgres.sh hold           Prints the URL and obeys lines until its input ends: stop, crash, resume,
#                              or sql DATABASE STATEMENT. Each answer ends with a line "ok" or "failed".
set -eu

programs=
for place in $(ls -dr /usr/lib/postgresql/*/bin /usr/pgsql-*/bin 2>/dev/null) $(echo "$PATH" | tr : ' '); do
    if [ -x "$place/initdb" ]; then programs=$place && break; fi
done
[ -n "$programs" ] || { echo "The tests need PostgreSQL's server. Install the package postgresql." >&2; exit 1; }
[ "$1" != find ] || { echo "$programs"; exit; }

# In memory if it has a gigabyte to spare, which makes new databases cheap. Not in TMPDIR: a socket's path must be short.
spare=$(df -Pk /dev/shm 2>/dev/null | awk 'NR == 2 { print $4 }')
if [ "${spare:-0}" -gt 1000000 ] && [ -w /dev/shm ]; then parent=/dev/shm; else parent=/tmp; fi
folder=$(mktemp -d $parent/alibi-postgres.XXXXXX)
as_owner=
# PostgreSQL refuses to run as root.
if [ "$(id -u)" = 0 ]; then
    chown nobody "$folder"
    as_owner="setpriv --reuid=nobody --regid=$(id -g nobody) --clear-groups"
fi

own() {
    program=$1 && shift
    (cd "$folder" && LC_ALL=C $as_owner "$programs/$program" --pgdata=data "$@" </dev/null >/dev/null)
}
resume() { own pg_ctl start --log=log || { cat "$folder/log" >&2; false; }; }

trap 'own pg_ctl stop --mode=immediate 2>/dev/null || true; rm -rf "$folder"' EXIT
trap 'exit 1' HUP INT PIPE TERM

own initdb --username=alibi --auth=trust --encoding=UTF8 --no-locale --no-sync
# Only the user "guarded" needs a password.
printf 'local all guarded password\nlocal all all trust\n' >"$folder/data/pg_hba.conf"
cat >>"$folder/data/postgresql.conf" <<END
listen_addresses = ''
port = 5432
unix_socket_directories = '$folder'
max_connections = 400
shared_buffers = 32MB
max_wal_size = 128MB
autovacuum = off
# Commits still outlive a crash of PostgreSQL, though not one of the machine.
fsync = off
full_page_writes = off
wal_level = minimal
max_wal_senders = 0
END
resume
url="postgres://alibi@$(echo "$folder" | sed 's|/|%2F|g'):5432/postgres"

if [ "$1" = run ]; then
    shift
    TEST_POSTGRES=$url "$@"
    exit
fi

echo "$url"
while read -r order database statement; do
    case $order in
        stop) own pg_ctl stop --mode=fast ;;
        crash) own pg_ctl stop --mode=immediate ;;
        resume) resume ;;
        sql) "$programs/psql" -XAtq -h "$folder" -p 5432 -U alibi -d "$database" -c "$statement" </dev/null ;;
        *) false ;;
    esac && echo ok || echo failed
done
