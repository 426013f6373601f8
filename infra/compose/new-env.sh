#!/bin/sh
# Writes the .env that compose.yaml needs, with fresh secrets.
set -eu
cd "$(dirname "$0")/../.."

fail() { echo "$1" >&2; exit 1; }
secret() { od -An -N32 -tx1 /dev/urandom | tr -d ' \n'; }

usage="Usage: $0 DOMAIN [ntfy] [mail]"
domain=$(printf %s "${1:-}" | tr '[:upper:]' '[:lower:]')
case $domain in *[!a-z0-9.-]*) fail "$usage" ;; *.*) shift ;; *) fail "$usage" ;; esac
for profile; do
  case $profile in ntfy | mail) ;; *) fail "$usage" ;; esac
done
[ ! -e .env ] || fail ".env exists, and may hold the only copy of your secrets. Move it away first."

umask 077
{
  echo "DOMAIN=$domain"
  for name in API_KEYS TASK_SIGNING_SECRET POSTGRES_PASSWORD REDIS_PASSWORD; do echo "$name=$(secret)"; done
  echo "WEBHOOKS_ENABLED=true"
  echo "COMPOSE_PROFILES=$(echo "$*" | tr ' ' ,)"
  for profile; do
    echo
    if [ "$profile" = ntfy ]; then
      printf '%s\n' NTFY_ENABLED=true NTFY_INTERNAL_URL=http://ntfy:2586 NOTIFY_PUBLIC_URL=http://localhost:2586 \
        "NTFY_ADMIN_PASSWORD=$(secret)"
    else
      password=$(secret)
      printf '%s\n' IMAP_HOST=mail "IMAP_USER=catchall@$domain" "IMAP_PASS=$password" \
        SMTP_HOST=mail "SMTP_USER=catchall@$domain" "SMTP_PASS=$password" \
        NODE_EXTRA_CA_CERTS=/etc/postern/mail-trust/cert.pem
    fi
  done
} > .env
echo "Wrote .env. The admin key is its API_KEYS line."
