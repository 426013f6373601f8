#!/bin/bash
# Runs Postfix and Dovecot as one catch-all mailbox for DOMAIN, with a relay that only that account may use.
set -euo pipefail
: "${DOMAIN:?}" "${MAIL_HOSTNAME:?}" "${MAIL_PASSWORD:?set IMAP_PASS in .env}"
here=$(cd "$(dirname "$0")" && pwd)
home=${MAIL_HOME:-/srv/mail}

mkdir -p "$home"/{postfix,queue,trust}
install -d -o postfix "$home/postfix-data"
install -d -o mail -g mail -m 700 "$home/mailbox"

# Postern reaches this server as `mail`, and trusts this one certificate.
if [ ! -s "$home/trust/cert.pem" ]; then
  openssl req -x509 -newkey rsa:2048 -nodes -days 7300 -keyout "$home/key.pem" -out "$home/trust/cert.pem" \
    -subj "/CN=mail" -addext "subjectAltName=DNS:mail,DNS:localhost,DNS:$MAIL_HOSTNAME" \
    -addext basicConstraints=critical,CA:false 2>/dev/null
fi

fill() {
  sed -e "s|@HOME@|$home|g" -e "s|@HOSTNAME@|$MAIL_HOSTNAME|g" -e "s|@DOMAINS@|$DOMAIN ${EXTRA_DOMAINS:-}|g" "$here/$1"
}
fill dovecot.conf > "$home/dovecot.conf"
fill main.cf > "$home/postfix/main.cf"
fill master.cf > "$home/postfix/master.cf"
cp -r /etc/postfix/{postfix-files,postfix-files.d,dynamicmaps.cf} "$home/postfix"
(umask 027 && echo "catchall@${DOMAIN,,}:{PLAIN}$MAIL_PASSWORD" > "$home/passwd")
chgrp dovecot "$home/passwd"

# A killed container leaves these, and their process ids mean nothing in a new one.
rm -rf "$home/run" "$home/queue/pid/master.pid"
postfix -c "$home/postfix" check

trap 'postfix -c "$home/postfix" stop || true; doveadm -c "$home/dovecot.conf" stop || true' EXIT
trap 'exit 0' INT TERM
dovecot -F -c "$home/dovecot.conf" &
postfix -c "$home/postfix" start-fg &
# If either ends, so does the container, and Docker restarts it.
wait -n
exit 1
